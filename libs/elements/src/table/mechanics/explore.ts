import { drawBadge, markPicture, pilesOf, withNames } from '@roadbook/art/mechanics';
import { html, nothing } from 'lit';
import type { Mechanics } from './model';
import { chip, drawn } from './pictures';

const section = (title: string, items: unknown[]) =>
  items.length
    ? html`<h2>${title}</h2>
        <ul>
          ${items.map((item) => html`<li>${item}</li>`)}
        </ul>`
    : nothing;

/** What the badges and chips stand for, and the pieces, flags and chips on the board in words. */
export function explore(model: Mechanics) {
  const { ruleset, view, rules, words, frame } = model;
  const { kinds = [], counters = [] } = ruleset;
  const badge = (kind: string) => drawn([ruleset, kind], () => markPicture(drawBadge(withNames(ruleset, rules), kind)));
  const pieces = Object.entries(view.pieces ?? {}).map(
    ([piece, place]) => `${rules.name(piece)}: ${rules.place(place)}`,
  );
  const places = Object.entries(view.places).flatMap(([place, { owner, counters, players }]) => {
    const piles = pilesOf({ ...counters, ...players?.[(view.viewer ?? view.active) - 1] });
    const facts = piles.map(([name, value]) => `${rules.name(name)} ${rules.number(value)}`);
    if (owner) facts.unshift(words.ownedBy(frame.nameOf(owner)));
    return facts.length ? `${rules.place(place)}: ${facts.join(', ')}` : [];
  });
  return html`<div class="stack prose signs">
    ${section(words.key, [...kinds.map(({ name }) => [badge(name), rules.name(name)]), ...counters.map(({ name }) => [chip(model, name), rules.name(name)])])}
    ${section(words.onBoard, [...pieces, ...places])}
  </div>`;
}
