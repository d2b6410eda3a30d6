import type { Ruleset } from '@roadbook/ruleset';
import { worded, type Language } from '@roadbook/words';
import { basicsOf, summarize } from '@roadbook/words/summary';
import { html } from 'lit';

/** A game's settings and house rules in words, with the changes from its base first. */
export async function rulesPanel(ruleset: Ruleset, language: Language): Promise<unknown> {
  const [summary, basics] = await Promise.all([summarize(ruleset, language), basicsOf(ruleset, language)]);
  // The settings are the last chapter, and the longest.
  const sections = summary.toSpliced(-1, 0, ...basics);
  return html`<div class="stack prose">
    <h2>${await worded(ruleset.title, ruleset, language)}</h2>
    ${sections.map(
      ({ heading, lines }) =>
        html`<h3>${heading}</h3>
          <ul>
            ${lines.map(({ name, text }) => html`<li>${name && html`<b>${name}:</b>`} ${text}</li>`)}
          </ul>`,
    )}
  </div>`;
}
