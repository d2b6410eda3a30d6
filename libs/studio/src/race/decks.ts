import type { Line } from '@roadbook/lang/editor';
import { sides, surfaces, type Side, type Surface, type Tile, type TileRoad } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import type { DeckSheet } from '../engine-parts';
import { checkbox, fieldOf, input, labelled, select } from '../fields';
import { freeTitleIn } from '../free-name';
import { hand, words } from '../words';
import type { Workspace } from '../workspace';

const say = hand.tiles;

/** Whether the edges that are clicked belong to a tile's second road, which bridges the first. */
let onSecond = false;

/** A tile's face, with a button on each edge that brings a road there or takes it away. */
function tileEditor(line: Line, face: unknown, workspace: Workspace): unknown {
  const tile = line.made as Tile | undefined;
  if (line.kind === 'monument') {
    const field = (name: 'rows' | 'columns' | 'bonus' | 'pieces') =>
      labelled(input, hand.columns[name], line.fields[name], fieldOf(workspace, line, name), {
        number: true,
        optional: name === 'bonus' || name === 'pieces',
      });
    return html`${face}
      <div class="pair">${field('rows')}${field('columns')}${field('bonus')}${field('pieces')}</div>`;
  }
  if (!tile) return face;
  const at = Number(onSecond && line.kind !== 'start_finish');
  const road: TileRoad = tile.roads[at] ?? { surface: tile.roads[0].surface, sides: [] };
  const write = (own: TileRoad) => {
    const others = tile.roads.map((it) => ({ ...it, sides: it.sides.filter((side) => !own.sides.includes(side)) }));
    const roads = Object.assign(others, { [at]: own }).filter(({ sides }) => sides[0]);
    const body = `{ ${roads.map(({ surface, sides }) => `${surface} ${sides.join('-')}`).join('; ')} }`;
    return !!roads[0] && fieldOf(workspace, line, 'body')(body);
  };
  const toggle = (side: Side) =>
    write({
      ...road,
      sides: line.kind === 'start_finish' ? [side] : sides.filter((it) => road.sides.includes(it) !== (it === side)),
    });
  return html`<div class="edges" role="group" aria-label=${say.edges}>
      ${face}
      ${sides.map(
        (side) =>
          html`<button
            class=${side}
            aria-label=${say.sides[side]}
            aria-pressed=${road.sides.includes(side)}
            @click=${() => toggle(side)}
          ></button>`,
      )}
    </div>
    <p class="aside">${say.hint}</p>
    ${labelled(
      select,
      say.surface,
      road.surface,
      surfaces.map((it) => [it, say.surfaces[it]]),
      (surface) => !!road.sides[0] && write({ ...road, surface: surface as Surface }),
    )}
    ${line.kind === 'start_finish' ? nothing : checkbox(say.second, onSecond, (on) => ((onSecond = on), workspace.frame.changed()))}`;
}

export const raceDecks: Record<string, DeckSheet> = {
  tiles: {
    columns: ['name', 'value', 'count'],
    fresh: {
      tile: (design, given) => ({
        name: freeTitleIn(design, 'deck tiles', words.placeholders.tile),
        value: '2',
        body: '{ paved N-S }',
        ...given,
      }),
      monument: (design) => ({
        name: freeTitleIn(design, 'deck tiles', words.placeholders.monument),
        rows: '1',
        columns: '2',
        value: '1',
        bonus: '1',
      }),
      station: () => ({ body: '{ paved N-S }' }),
    },
    editor: tileEditor,
  },
};
