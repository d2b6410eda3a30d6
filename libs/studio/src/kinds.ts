import { toDom } from '@roadbook/art';
import { drawBadge, markPicture } from '@roadbook/art/mechanics';
import type { Design, Line } from '@roadbook/lang/editor';
import type { Kind, Ruleset } from '@roadbook/ruleset';
import { html } from 'lit';
import { checkbox, namer, spoken } from './fields';
import { hand } from './words';
import type { Workspace } from './workspace';

export const badge = (game: Ruleset, kind: string) =>
  html`<span class="mark">${toDom(markPicture(drawBadge(game, kind)))}</span>${spoken(kind)}`;

/** The kinds that a thing of this sort may have: those of its sort, and those that nothing has yet. */
export function kindsFor(design: Design, sort: Kind['of']): string[] {
  const lines = [...design.decks.map(({ group }) => group), 'place', 'road', 'preset'] as const;
  const used = new Set(lines.flatMap((group) => design.lines(group).flatMap(({ kinds }) => kinds)));
  return (design.game.kinds ?? []).flatMap(({ name, of }) => (of === sort || !used.has(name) ? name : []));
}

export function kindFields(workspace: Workspace, design: Design, line: Line, sort: Kind['of']) {
  const mark = (kind: string, on: boolean) => ({ do: 'mark', line, kind, on }) as const;
  return html`<fieldset class="kinds">
    <legend>${hand.kinds.title}</legend>
    ${kindsFor(design, sort).map((kind) =>
      checkbox(badge(design.game, kind), line.kinds.includes(kind), (on) => workspace.change(mark(kind, on))),
    )}
    ${namer(hand.kinds.fresh, hand.add, (name) => workspace.change({ do: 'add', kind: 'kind', fields: { name } }, mark(name, true)))}
  </fieldset>`;
}
