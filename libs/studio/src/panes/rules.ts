import type { Ruleset } from '@roadbook/ruleset';
import { summarize } from '@roadbook/words/summary';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { language } from '@roadbook/shell';
import type { TextLinks } from '../drawing';

async function chapters(ruleset: Ruleset, links: TextLinks) {
  const line = ({ name, text }: { name?: string; text: string }) =>
    html`<li>
      ${name && html`<button class="link" @click=${() => links.goTo({ rule: name })}>${name}</button>`} ${text}
    </li>`;
  return (await summarize(ruleset, language)).map(
    ({ heading, lines }) =>
      html`<h2>${heading}</h2>
        <ul>
          ${lines.map(line)}
        </ul>`,
  );
}

/** The game read back in words, so that a designer can check that it says what was meant. */
export const rulesInWords = (ruleset: Ruleset | undefined, links: TextLinks) =>
  html`<div class="in-words" tabindex="0">${guard([ruleset], () => ruleset && until(chapters(ruleset, links)))}</div>`;
