import type { Change, Design } from '@roadbook/lang/editor';
import { copiesOf, type HaulageRuleset } from '@roadbook/ruleset';
import type { NextStep } from '../engine-parts';
import { hand } from '../words';
import { freshContracts } from './contracts';

const say = hand.next;

/** A public pile that lasts four players a dozen rounds on a small map. */
const fullPile = 20;

/** How many more contracts it takes to deal the hands and these public piles. */
function shortfall({ contracts, settings }: HaulageRuleset, piles: number[]): number {
  const needed = piles.map((pile, i) => pile + settings.private_contracts * (settings.players.min + i));
  return Math.max(1, ...needed) - copiesOf(contracts);
}

/** A pile that lies face up from the start ends the game in a few rounds, so it grows with the deck. */
function fullDeck(design: Design): NextStep['offer'] {
  const game = design.game as HaulageRuleset;
  const { public_contracts: piles, display } = game.settings;
  const grows = piles.every((pile) => pile > 0 && pile <= display && pile < fullPile);
  const pile: Change = { do: 'add', kind: 'setting', fields: { name: 'public_contracts', value: String(fullPile) } };
  function changes() {
    const cards = freshContracts(design, shortfall(game, grows ? piles.map(() => fullPile) : piles)).map(
      (fields): Change => ({ do: 'add', kind: 'contract', deck: 'contracts', fields }),
    );
    return grows && cards[0] ? [pile, ...cards] : cards;
  }
  return { label: say.makeThem, tab: 'cards', note: grows ? say.grewPile(fullPile) : undefined, changes };
}

export function nextStep(design: Design, sound: boolean): NextStep | undefined {
  const game = design.game as HaulageRuleset;
  const { board, events, settings } = game;
  const cities = board.places.filter(({ kind }) => kind === 'city');
  if (cities.length < 2) return { text: say.cities };
  if (!design.lines('road')[0]) return { text: say.roads };
  // A contract at fault is in no count, and wants mending first.
  if (design.lines('deck contracts').some(({ made }) => !made)) return undefined;
  const missing = shortfall(game, settings.public_contracts);
  const joined = new Set(board.roads.flatMap(({ from, to }) => [from, to]));
  const lonely = cities.find(({ name }) => !joined.has(name));
  if (lonely && (sound || missing > 0)) return { text: say.lonely(lonely.name) };
  const stops =
    board.places.some(({ kind }) => kind === 'event') || board.roads.some(({ spaces }) => spaces.includes('!'));
  if (missing <= 0) return sound && events[0] && !stops ? { text: say.eventSpaces } : undefined;
  return { text: say.contracts(missing, settings.players.max), offer: fullDeck(design) };
}
