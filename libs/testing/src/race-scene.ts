/* Positions of Halfway to the Edge, set up in a line or two. */
import { Rulebook, type Game, type Laid, type RacePosition, type Racer } from '@roadbook/runtime';
import { rulesFrom } from './rules';

export interface Scene extends Partial<Omit<RacePosition, 'players' | 'secrets' | 'deck'>> {
  /** What a variant of the shipped game adds to it. */
  rules?: string;
  /** What differs from a player with empty hands and trackers whose car is on its Start. Two at least. */
  players?: Partial<Racer>[];
  /** Top tile first. */
  deck?: string[];
}

export async function halfway(rules = ''): Promise<Rulebook<'race'>> {
  return Rulebook.open(await rulesFrom<'race'>(`variant "Test" of "halfway"\n${rules}`));
}

export function play(game: Game<'race'>, ...actions: string[]): Game<'race'> {
  return actions.reduce((before, action) => before.apply(action), game);
}

/**
 * Player 1's turn in round 1, at the `place` step unless told otherwise. The Starts are in columns 10, 12, 14… of row 0,
 * and `laid` comes on top of them.
 */
export async function scene({ rules, players = [], deck = [], laid = [], ...table }: Scene = {}): Promise<
  Game<'race'>
> {
  const rulebook = await halfway(rules);
  const racers = Array.from({ length: Math.max(2, players.length) }, (_, player) => players[player]);
  const fresh = rulebook.start({ players: racers.length, seed: 'scene' }).position();
  const decision = table.decision ?? 'place';
  return rulebook.resume({
    ...fresh,
    round: 1,
    flick: null,
    decision,
    stage: decision,
    deciding: table.active ?? 1,
    ...table,
    laid: [...racers.map((_, player): Laid => [0, 10 + 2 * player, 'Start/Finish', 0]), ...laid],
    players: racers.map((racer, player) => ({
      ...fresh.players[player],
      car: { row: 0, column: 10 + 2 * player, from: null },
      ...racer,
    })),
    secrets: { ...fresh.secrets, deck },
  });
}

/** Straights up a column, from one row to another. */
export function straights(column: number, from: number, to: number, tile = 'Gravel straight'): Laid[] {
  return Array.from({ length: to - from + 1 }, (_, at) => [from + at, column, tile, 0]);
}

export const racer = (game: Game<'race'>, player = 1): Racer => game.position().players[player - 1];

/** The legal actions that begin with these words. */
export const offered = (game: Game<'race'>, words: string): string[] =>
  game.actions().filter((action) => action.startsWith(words));
