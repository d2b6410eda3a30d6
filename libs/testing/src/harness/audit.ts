/* An engine's auditor, together with what holds for the mechanics of any game. */
import type { GameEvent, PlayerState, Position, SharedEvent, Viewer } from '@roadbook/runtime';
import type { EngineName, Ruleset } from '@roadbook/ruleset';
import { alwaysPublic, type Auditor, type Leaks } from './auditor';
import { haulageAuditor } from './haulage';
import { drawnFrom, fields, rotate, slots } from './places';
import { raceAuditor } from './race';

const auditors: { [E in EngineName]: Auditor<E> } = { haulage: haulageAuditor, race: raceAuditor };
const auditorOf = ({ engine }: Ruleset) => auditors[engine] as unknown as Auditor<EngineName>;

export function piecesIn(position: Position, ruleset: Ruleset): string[] {
  const players: PlayerState[] = position.players;
  return [
    ...auditorOf(ruleset).pieces(position, ruleset),
    ...players.flatMap(({ cards = [], drawn = [] }) => [...cards, ...drawn].map(({ card }) => card!)),
    ...Object.values(position.decks ?? {}).flatMap(({ row, spent }) => [...row, ...spent]),
    ...Object.values(position.secrets.decks ?? {}).flatMap(({ pile, refused }) => [...pile, ...refused]),
  ].sort();
}

export function faultsIn(position: Position, ruleset: Ruleset): string[] {
  const { players, places, cardCounters = {}, decks, result } = position;
  const counters = [
    position.counters,
    ...players.flatMap(({ counters, answers = {} }) => [counters, answers]),
    ...Object.values(places).flatMap(({ counters, players = [] }) => [counters, ...players]),
    ...Object.values(cardCounters).flatMap((cards) => Object.values(cards)),
  ].flatMap((some) => Object.entries(some));
  const seats = result?.seats ?? [];
  const winning = seats.filter((_, i) => result!.winners.includes(i + 1)).map(({ team }) => team);
  const faults = {
    'a counter is out of its range': counters.some(
      ([name, value]) => !ruleset.counters!.some((it) => it.name === name && value! >= it.min && value! <= it.max),
    ),
    'a row is overfull': ruleset.decks?.some(({ name, shows = 0 }) => decks![name].row.length > shows),
    'a team won in part': seats.some(
      ({ team }, i) => team && winning.includes(team) && !result!.winners.includes(i + 1),
    ),
    'a secret answer outlasts the game': result && players.some(({ answers = {} }) => Object.keys(answers).length),
  };
  return [
    ...auditorOf(ruleset).faults(position, ruleset),
    ...Object.entries(faults).flatMap(([fault, found]) => (found ? fault : [])),
  ];
}

/** The position with other cards and answers wherever the viewer cannot see them. */
export function withOtherSecrets(original: Position, viewer: Viewer, ruleset: Ruleset): Position {
  const position = auditorOf(ruleset).otherSecrets(original, viewer, ruleset);
  const others: PlayerState[] = position.players.filter((_, i) => i + 1 !== viewer);
  for (const [deck, { pile, refused }] of Object.entries(position.secrets.decks ?? {})) {
    const held = others.flatMap(({ cards = [] }) => cards).filter((card) => card.deck === deck && !card.open);
    rotate([...slots(pile), ...slots(refused), ...fields([...held, ...drawnFrom(deck, others)], 'card')]);
  }
  for (const { answers = {} } of others) {
    for (const { name, min, max } of ruleset.counters ?? []) {
      if (Object.hasOwn(answers, name)) answers[name] = answers[name] === min ? max : min;
    }
  }
  return position;
}

const sharedLeaks: Leaks<SharedEvent, Ruleset> = {
  answered: ({ secret, value }) => secret && value !== null,
  drewCard: ({ deck, card }, { decks }) =>
    decks!.some(
      ({ name, cards }) => name === deck && cards.some((it) => it.id === card && /keep|secret/.test(it.timing)),
    ),
  // These name a card only if it lay open, which takes a game with other secrets to tell.
  ...alwaysPublic('chose', 'receivedCard', 'cardDiscarded'),
  ...alwaysPublic('turn', 'missedTurn', 'willMiss', 'willGoAgain', 'won', 'lastRound', 'gameEnded', 'everyoneLost'),
  ...alwaysPublic('ruleFired', 'counterChanged', 'claimed', 'released', 'pieceMoved', 'usedAction', 'accepted'),
  ...alwaysPublic('declined', 'revealedAnswer', 'drewToKeep', 'boughtCard', 'usedCard', 'revealedCard', 'cardShown'),
  ...alwaysPublic('deckShuffled'),
};

/** Whether an event, as it is shown to this viewer, names something that only another may know. */
export function leaks(event: GameEvent, viewer: Viewer, ruleset: Ruleset): boolean {
  type Check = false | ((event: GameEvent, ruleset: Ruleset) => boolean);
  const check = ({ ...sharedLeaks, ...auditorOf(ruleset).leaks } as Record<string, Check | undefined>)[event.type];
  if (check === undefined) throw new Error(`No auditor says who may see the event "${event.type}".`);
  return check && (viewer === null || event.player !== viewer) && check(event, ruleset);
}
