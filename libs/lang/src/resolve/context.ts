/* What is at hand where an effect or a value stands. */
import type { Context } from '@roadbook/ruleset';
import { ownDeck, type DeckTraits } from '../dialect';
import { listed } from '../text/prose';
import type { Span } from '../text/source';
import type { Scope } from './scope';

export interface AtHand {
  /** The statement that it is part of. */
  user: Span;
  things: readonly Context[];
  /** The deck of the card at hand, if a `for` put it there. */
  deck?: string;
  /** The deck of the card that stays, in its rules and actions. */
  ownDeck?: string;
  /** The `for` around it is at fault, so which card is at hand cannot be judged. */
  anyDeck?: boolean;
  /** In a rule that fires for no player, there is no `me` either. */
  nobodys?: boolean;
  /** Where numbers are worked out before the game begins: why, and the only values that there are. */
  fixed?: { why: string; values: readonly string[] };
}

export const aPlayer: readonly Context[] = ['player', 'spot'];

/** For the effects of something at fault, so that one slip is one error. */
export const everything: readonly Context[] = [
  ...aPlayer,
  'drive',
  'contract',
  'tile',
  'card',
  'price',
  'holder',
  'die',
];

export const withThings = (atHand: AtHand, things: readonly Context[]): AtHand => ({
  ...atHand,
  things: [...atHand.things, ...things],
});

const ofAnItem: readonly Context[] = ['card', 'contract', 'tile', 'die'];

/** One card, tile or die is at hand at a time. */
export function withItem(atHand: AtHand, gives: readonly Context[], deck?: string): AtHand {
  return { ...atHand, deck, things: [...atHand.things.filter((thing) => !ofAnItem.includes(thing)), ...gives] };
}

export function withPlace(atHand: AtHand, { engine: { placeGives } }: Scope): AtHand {
  return (placeGives.some((thing) => ofAnItem.includes(thing)) ? withItem : withThings)(atHand, placeGives);
}

export const traitsOf = (deck: string, { engine }: Scope): DeckTraits =>
  Object.hasOwn(engine.decks, deck) ? engine.decks[deck] : ownDeck;

const lacks: Record<Context, [lack: string, remedy?: string]> = {
  player: ['no player is at hand', 'inside `for everyone { … }` or another `for` over players'],
  spot: ['no place is at hand', 'inside a `for` over places or players'],
  drive: ['no drive has just ended'],
  contract: ['no contract is at hand', 'inside `for a held contract { … }` and its like'],
  tile: ['no tile is at hand', 'inside `for a tile { … }` and its like'],
  card: ['no card is at hand that could be moved', 'inside a `for` over displayed or held cards'],
  price: ['nothing has just been auctioned'],
  holder: ['this is no rule or action of a card', 'on a card that `stays`'],
  die: ['no die is at hand', 'inside `for a die { … }` or `for each die { … }`'],
};

/** Reports the first of `needs` that is not at hand, and where it would be. */
export function demand(
  needs: readonly Context[] = [],
  what: string,
  span: Span,
  atHand: AtHand,
  scope: Scope,
): boolean {
  const missing = needs.find((thing) => !atHand.things.includes(thing));
  if (!missing) return true;
  const [lack, remedy] = lacks[missing];
  const triggers = Object.entries(scope.primitives.triggers).filter(([, { gives }]) => gives.includes(missing));
  const ons = aPlayer.includes(missing) ? [] : triggers.map(([key, { form = key }]) => `on ${form}`);
  const works = [listed(ons, 'or'), remedy].filter(Boolean).join(', and ');
  return !!scope.report.error(span, `${what} has no meaning here: ${lack}. It works ${works}.`);
}
