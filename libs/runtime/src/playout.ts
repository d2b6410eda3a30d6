import { botCode, thoughtOf } from './bots';
import { unpack } from './codes';
import { ENTRY_WORDS } from './log';
import { readResult } from './progress';
import type { Rulebook } from './rulebook';
import type { Bot, Fact, Result, Watcher } from './types';

export interface PlayoutOptions {
  /** One for each player. */
  bots: readonly Bot[];
  seed: string;
  thought?: number;
  /** Whether to keep the actions. */
  record?: boolean;
}

export interface Playout {
  result: Result;
  /** Those with two or more legal actions. */
  decisions: number;
  turns: number;
  /** By seat, what `rank` compares at the end: money, or the car's row. */
  standings: number[];
  /**
   * How often a piece entered each space as `spacesOf` numbers them, or each cell as `row * columns + column` on the
   * course. Good until the next call into the engine.
   */
  visits: Int32Array;
  actions?: string[];
}

/** A whole game between bots, inside the core. The watcher must not use the engine. */
export function playOut({ machine }: Rulebook, options: PlayoutOptions, watcher?: Watcher): Playout {
  const { core, names, table, buffer, rules } = machine;
  const seats = options.bots.map(botCode);
  const thought = thoughtOf(options.thought);
  const known: Record<string, Fact | undefined> = { turn: 'turn', ruleFired: 'ruleFired', ...machine.engine.facts };
  const facts = names.Event.map((type) => known[type]);
  const [turn, acted] = [names.Event.indexOf('turn'), names.Event.indexOf('acted')];

  const isWanted = (event: number) => event === turn || (event === acted ? options.record : watcher && facts[event]);
  const wanted = facts.reduce((bits, _, event) => (isWanted(event) ? bits | (1n << BigInt(event)) : bits), 0n);

  machine.start(seats.length, options.seed);
  core.call.seedBots(...machine.seed(options.seed, 'bots'));
  core.setInts(buffer, seats);
  core.deadline = Infinity;
  const visits = () => core.words.subarray(rules.visits >>> 2, (rules.visits >>> 2) + rules.boardSize);
  visits().fill(0);

  const actions: string[] = [];
  let [decisions, turns] = [0, 0];
  let result: Result | null;
  do {
    decisions += core.call.playOn(table, buffer, thought, wanted);
    const log = machine.drainLog();
    for (let at = 0; at < log.length; at += ENTRY_WORDS) {
      const event = log[at];
      const fact = facts[event];
      if (event === turn) turns++;
      if (fact) watcher?.(fact, log[at + 1] + 1, log[at + 3], log[at + 4]);
      else if (event === acted) actions.push(machine.codec.text(unpack(log[at + 3], log[at + 4])));
    }
    result = readResult(machine, table);
  } while (!result);
  const standings = result.seats.map(({ player }) => core.call.standingOf(table, player - 1));
  return { result, decisions, turns, standings, visits: visits(), ...(options.record && { actions }) };
}
