import type { Design, Line } from '@roadbook/lang/editor';
import type { Ruleset } from '@roadbook/ruleset';
import { icon, language, type IconName } from '@roadbook/shell';
import { summarize } from '@roadbook/words/summary';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { faultsOf, removeButton } from '../fields';
import { ruleInWords, withWords, type InWords } from '../in-words';
import { once, tool } from '../tool';
import { hand } from '../words';
import type { Workspace } from '../workspace';
import { editScripts, rulesOf } from './builder';
import { showGallery } from './gallery';

const say = hand.rules;

/** The game read back in words, so that a designer can check that it says what was meant. */
async function chapters(ruleset: Ruleset) {
  return (await summarize(ruleset, language)).map(
    ({ heading, lines }) =>
      html`<h3>${heading}</h3>
        <ul class="rows">
          ${lines.map(
            ({ name, text }) =>
              html`<li>
                <p><b>${name}</b> ${text}</p>
              </li>`,
          )}
        </ul>`,
  );
}

export function rulesPane(design: Design, workspace: Workspace): unknown {
  const way = (name: IconName, [title, about]: string[], press: () => unknown) =>
    html`<button @click=${once(press)}>${icon(name)}<b>${title}</b><small>${about}</small></button>`;
  const rule = (said: InWords, line: Line) => {
    const { name } = line.fields;
    return html`<li>
      <div>
        <b>${name}</b>
        <p>${ruleInWords(said, design.game, line)}</p>
        ${faultsOf(line)}
      </div>
      ${tool(
        'pencil',
        say.change(name),
        once(() => editScripts(workspace, line)),
        'quiet bare',
      )}${removeButton(workspace, line, name)}
    </li>`;
  };
  const lines = rulesOf(design);
  const whole = workspace.good?.ruleset === undefined || workspace.errors[0] ? undefined : workspace.good.ruleset;
  return html`<div class="form">
    <div class="ways">
      ${way('book', say.recipes, () => showGallery(workspace, design))}${way('pencil', say.build, () => editScripts(workspace))}
    </div>
    <h2>${say.own}</h2>
    ${
      lines[0]
        ? html`<ul class="rows">
            ${withWords(design, workspace, (said) => lines.map((line) => rule(said, line)))}
          </ul>`
        : html`<p class="aside">${say.none}</p>`
    }
    ${
      whole
        ? html`<details>
            <summary>${say.whole}</summary>
            ${guard([whole], () => until(chapters(whole)))}
          </details>`
        : nothing
    }
  </div>`;
}
