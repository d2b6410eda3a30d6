import { writeBody, type Design, type Line, type Script } from '@roadbook/lang/editor';
import { limits, type Ruleset } from '@roadbook/ruleset';
import { icon } from '@roadbook/shell';
import { html, nothing } from 'lit';
import type { DeckSheet, Face } from '../engine-parts';
import { fieldOf, input, select, type Option } from '../fields';
import { editScripts } from '../rules/builder';
import { hand } from '../words';
import type { Workspace } from '../workspace';

export interface Row {
  line: Line;
  face?: Face;
  /** Only the row in hand lists every city, since a deck may have thousands of rows. */
  current: boolean;
}

export const citiesOf = (game: Ruleset) =>
  game.engine === 'haulage' ? game.board.places.flatMap(({ name, kind }) => (kind === 'city' ? name : [])) : [];

const timings = { event: ['now', 'on delivery', 'keep'], card: ['now', 'keep', 'stays', 'secret'] } as const;

const lasts = (timing: string) => timing === 'stays' || timing === 'secret';

/** A card that lasts holds rules, and any other effects, so its body changes with its timing. */
function retimed(design: Design, line: Line, timing: string): Line['fields'] {
  const scripts = design.scripts(line);
  if (!scripts || lasts(timing) === lasts(line.fields.timing)) return { timing };
  const head: Partial<Script> = lasts(timing)
    ? { sort: 'on', subject: timing === 'secret' ? 'end' : 'turn' }
    : { sort: 'effects', says: '' };
  const kept = scripts.filter(({ then }) => then[0]).map((script) => ({ ...script, ...head }));
  return { timing, body: writeBody(kept, design.game.engine, true) };
}

/** The click may have ended the typing in another cell of the row, so the line is read again. */
async function editBody(workspace: Workspace, line: Line): Promise<void> {
  const { design } = await workspace.latest();
  await editScripts(workspace, design?.lines(line.group)[line.index] ?? line);
}

export function cell(
  column: string,
  { line, face, current }: Row,
  sheet: DeckSheet,
  design: Design,
  workspace: Workspace,
) {
  const value = line.fields[column];
  const label = hand.decks.cell(hand.columns[column as 'name'], line.index + 1);
  const commit = fieldOf(workspace, line, column);
  const placeholder = line.made ? sheet.computed?.(line.made as never)[column] : undefined;
  if (value === undefined)
    return column === 'name' ? html`<span>${hand.decks.untitled[line.kind as 'station']}</span>` : nothing;
  switch (column) {
    case 'name':
      return input(label, value, commit);
    case 'says':
      return input(label, value, commit, { optional: true, length: limits.flavour });
    case 'from':
    case 'to':
      return select(label, value, current ? citiesOf(design.game).map((city): Option => [city, city]) : [], commit);
    case 'bids':
      return input(label, value, commit, { optional: true, placeholder, length: 200 });
    case 'timing': {
      const options = timings[line.kind as 'event' | 'card'].map((timing): Option => [timing, hand.timings[timing]]);
      return select(label, value, options, (timing) =>
        workspace.change({ do: 'set', line, fields: retimed(design, line, timing) }),
      );
    }
    case 'body':
      return html`<button class="does" title=${hand.change} @click=${() => editBody(workspace, line)}>
        <span>${face?.text || value}</span>${icon('pencil')}
      </button>`;
    default: {
      const optional = column === 'pays' || (column === 'costs' && line.kind === 'card');
      return input(label, value, commit, {
        number: true,
        min: +/count|goods|carries/.test(column),
        optional,
        placeholder,
      });
    }
  }
}
