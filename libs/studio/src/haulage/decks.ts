import type { Design } from '@roadbook/lang/editor';
import type { Contract } from '@roadbook/ruleset';
import { html } from 'lit';
import type { DeckSheet } from '../engine-parts';
import { faultsOf, fieldOf, formula } from '../fields';
import { freeTitleIn } from '../free-name';
import { hand, words } from '../words';
import type { Workspace } from '../workspace';
import { freshContract } from './contracts';

function formulas(design: Design, workspace: Workspace) {
  return design.lines('formula').map((line) => {
    const label = hand.decks.formulas[line.fields.name.toLowerCase() as 'pays'];
    return html`<div class="usual">
      <b>${label}</b>${formula(label, line.fields.value, fieldOf(workspace, line, 'value'))}${faultsOf(line)}
    </div>`;
  });
}

export const haulageDecks: Record<string, DeckSheet> = {
  contracts: {
    columns: ['from', 'to', 'goods', 'pays', 'bids', 'count'],
    fresh: { contract: freshContract },
    computed: ({ payout, bids }: Contract) => ({ pays: String(payout), bids: bids.join(' ') }),
    above: (design, workspace) =>
      design.lines('formula')[0] &&
      html`<details class="formulas">
        <summary>${hand.decks.usual}</summary>
        ${formulas(design, workspace)}
      </details>`,
  },
  trailers: {
    columns: ['carries', 'costs', 'sells', 'count'],
    fresh: { trailer: (_, given) => ({ carries: '4', costs: '2000', sells: '500', ...given }) },
  },
  events: {
    columns: ['name', 'timing', 'body', 'says', 'count'],
    fresh: {
      event: (design, given) => ({
        name: freeTitleIn(design, 'deck events', words.placeholders.event),
        timing: 'now',
        body: given ? '{}' : '{ gain 500 }',
        ...given,
      }),
    },
  },
};
