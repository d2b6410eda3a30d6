/* All that rules can read or change, in one shape for both engines. */
import type { Chance, Counters, HaulagePosition, Position, RacePosition, Racer, Trucker } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';

export interface Card {
  deck: string;
  id: string;
  open: boolean;
  loadedIn?: number;
}

export type Player = ReturnType<typeof playerOf>;
export type State = ReturnType<typeof stateOf>;

const card = (deck: string, id: string | null, open = true): Card => ({ deck, id: id!, open });
const withoutZeros = (numbers: Counters = {}) => Object.fromEntries(Object.entries(numbers).filter(([, it]) => it));

/** A counter's number goes by its name, its player and its place or card, so far as it has them. */
export const keyOf = (name: string, player = 0, subject = '') => `${name}|${player}|${subject}`;

function playerOf(player: Partial<Trucker & Racer>, openHands: boolean) {
  const { money = 0, gas = 0, speed = 0, points = 0, penalties = 0, delivered = 0, misses = 0, arrived = 0 } = player;
  const { contracts = [], events = [], shownEvents = [], cards = [], hand = [], trailers = [], space, car } = player;
  const seen = [...(player.open ?? [])];
  return {
    ...{ money, gas, speed, points, penalties, delivered, misses, arrived, trailers },
    space: space ?? (car ? `${car.row},${car.column}` : ''),
    finish: player.finish ?? null,
    planned: player.planned ?? [],
    deliveredKinds: withoutZeros(player.deliveredKinds),
    used: withoutZeros(player.used),
    answers: { ...player.answers } as Counters,
    cards: [
      ...contracts.map(({ id, open, loadedIn }) => ({ ...card('contracts', id, open), ...(loadedIn && { loadedIn }) })),
      ...events.map((id, i) => card('events', id, openHands || shownEvents.includes(i))),
      ...hand.map((id) => card('tiles', id, seen.includes(id!) && !!seen.splice(seen.indexOf(id!), 1))),
      ...cards.map((held) => card(held.deck, held.card, held.open)),
    ] as Card[],
  };
}

export function stateOf(original: Position, ruleset: Ruleset) {
  const position = structuredClone(original);
  const { round, first, active, places, pieces = {}, cardCounters = {} } = position;
  const { dice = [], roadWorks = null, jams = [] } = position as Partial<HaulagePosition>;
  const { laid = [], sites = [], supply = 0 } = position.engine === 'race' ? position : ({} as RacePosition);

  /** Only those that differ from their start. */
  const counters: Counters = {};
  const note = (given: Counters, player?: number, subject?: string) => {
    for (const { name, starts } of ruleset.counters ?? []) {
      if ((given[name] ?? starts) !== starts) counters[keyOf(name, player, subject)] = given[name];
    }
  };
  note(position.counters);
  position.players.forEach((player, i) => note(player.counters, i + 1));
  for (const [place, { counters, players = [] }] of Object.entries(places)) {
    [counters, ...players].forEach((given, player) => note(given, player, place));
  }
  for (const [id, given] of Object.values(cardCounters).flatMap((cards) => Object.entries(cards))) note(given, 0, id);

  /** A pile's top card is its last. */
  const deck = (name: string, pile: string[], row: string[], spent: string[], refused: string[] = []) => ({
    [name]: { pile: pile.reverse(), row: row.map((id) => card(name, id)), spent, refused: refused.reverse() },
  });
  const decks: ReturnType<typeof deck> = Object.assign(
    position.engine === 'race'
      ? deck('tiles', position.secrets.deck, position.market ?? [], position.discards)
      : {
          ...deck('contracts', position.secrets.unused, position.display, position.spent.contracts),
          ...deck('events', position.secrets.events, [], position.spent.events),
        },
    ...Object.entries(position.decks ?? {}).map(([name, { row, spent }]) => {
      const { pile, refused } = position.secrets.decks![name];
      return deck(name, pile, row, spent, refused);
    }),
  );
  const openHands = ruleset.engine === 'haulage' && ruleset.settings.open_hands;
  return {
    ...{ round, first, active, counters, pieces, decks, dice, roadWorks, supply },
    chance: position.secrets.chance as Chance,
    players: position.players.map((player) => playerOf(player, openHands)),
    owners: withoutZeros(Object.fromEntries(Object.entries(places).map(([place, { owner }]) => [place, owner ?? 0]))),
    /** The public pile of contracts. */
    toDisplay: position.engine === 'haulage' ? position.secrets.pile.reverse() : [],
    jams: Object.fromEntries(jams.map(({ space, player }) => [space, player])),
    tiles: Object.fromEntries([
      ...laid.map(([row, column, id, turn, ...under]) => [`${row},${column}`, { id, turn, under }] as const),
      ...sites.flatMap(({ tile, built }) =>
        built.map((cell) => [cell.join(), { id: tile, turn: 0, under: [] as string[] }] as const),
      ),
    ]) as Record<string, { id: string; turn: number; under: string[] }>,
  };
}

/** Cards are in order within their deck, but for a hand of tiles. */
export function comparable(state: State): State {
  const order = ({ deck, id, open }: Card) => (deck === 'tiles' ? `tiles ${id} ${open}` : deck);
  const sorted = (cards: Card[]) => cards.toSorted((a, b) => order(a).localeCompare(order(b)));
  return { ...state, players: state.players.map((player) => ({ ...player, cards: sorted(player.cards) })) };
}
