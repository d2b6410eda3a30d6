/* The decks of the designer's own cards. */
import { cardTimings, limits, type Deck, type OwnCard } from '@roadbook/ruleset';
import type { Reader } from '../phrase/reader';
import { examples, type CardNode, type Name, type Phrase } from '../syntax/tree';
import { numberOf } from './constants';
import { aPlayer } from './context';
import { deckOf, flavourOf, lacks, type Face } from './deck';
import { costsOf, effectsOf } from './effects';
import { checkedText } from './names';
import { read } from './phrases';
import { powersOf } from './powers';
import type { Scope } from './scope';

export function ownDecksOf(scope: Scope): Deck[] {
  return [...scope.draft.ownDecks].map(([part, name]) => {
    const shows = rowOf(part, scope);
    const cards = deckOf<OwnCard>(part, scope, ({ node }) => cardOf(node, name.text, scope));
    numberActionsOfCopies(cards, scope);
    return scope.from(name, { name: name.text, ...(shows && { shows }), cards });
  });
}

/** How many cards of a deck lie face up. A variant takes the row away with `shows 0`. */
export function rowOf(part: string, scope: Scope): number | undefined {
  const atom = scope.draft.shows.get(part);
  return (atom && numberOf(scope, atom, 'The cards in a row', 0, limits.row, atom)) || undefined;
}

/** With counters each copy is a card of its own, so an action says which copy's it is: "Fire", "Fire (2)". */
function numberActionsOfCopies(cards: OwnCard[], scope: Scope): void {
  cards.forEach((card, i) => {
    if (i === 0 || scope.spanOf(card) !== scope.spanOf(cards[i - 1])) return;
    const number = card.id.slice(card.title.length);
    for (const action of card.actions ?? [])
      action.name = [...action.name].slice(0, limits.name - number.length).join('') + number;
  });
}

function cardOf(node: CardNode, deck: string, scope: Scope): Face<OwnCard> | undefined {
  const { report } = scope;
  const when = node.parts.get('timing')?.[0] as Name | undefined;
  const timing =
    cardTimings.find((timing) => timing === when?.key) ?? lacks(node, '`now`, `keep`, `stays` or `secret`', scope);
  const atHand = { user: node, things: aPlayer };
  const price = node.parts.get('costs')?.[0] as Phrase | undefined;
  const how = (reader: Reader) => reader.price();
  const costs = costsOf(
    price && read(price, how, { guesses: 'expressions', example: examples.card }, scope),
    atHand,
    scope,
  );

  const lasts = timing === 'stays' || timing === 'secret';
  const [[effect], [power]] = [node.effects ?? [], node.powers ?? []];
  if (!node.effects && !lasts) lacks(node, 'its effects between { and }', scope);
  if (lasts && effect) {
    const fix = timing === 'stays' ? '`on turn { … }`, an `action`, `adds` or `forbids`' : '`on end { … }`';
    report.error(
      effect,
      `Nothing happens when this card is drawn, since it is \`${timing}\`. It holds rules: write ${fix}.`,
    );
  }
  if (timing && !lasts && power) {
    report.error(
      power,
      `A \`${timing}\` card is used once, and has only effects. To give its holder rules, make it a card that \`stays\`.`,
    );
  }
  const effects = effectsOf(node.effects, atHand, scope);
  const powers =
    timing === 'secret'
      ? powersOf(node.powers ?? [], scope, aPlayer)
      : powersOf(node.powers ?? [], scope, [...aPlayer, 'holder'], deck);
  const shown =
    timing === 'secret' &&
    Object.values(powers)
      .flat()
      .find(({ on }) => on !== 'end');
  if (shown)
    report.error(
      scope.spanOf(shown)!,
      'A `secret` card has only `on end` rules, since any other would give it away. Make it a card that `stays`.',
    );

  checkedText(node.name!, report);
  const title = scope.cards.all.get(node.name!.key)!.name.text;
  return (
    timing && {
      id: title,
      title,
      timing,
      ...(costs.length > 0 && { costs }),
      effects,
      ...powers,
      ...flavourOf(node, scope),
    }
  );
}
