/* The part of a position that every engine has, to and from JSON. */
import { Ending, Scripted } from '@roadbook/core/shared';
import { InputError } from '@roadbook/ruleset';
import { Names, maskOf, playersIn, upTo, whole } from './codes';
import { NONE, type Address, type Layout } from './core';
import { checkRevision } from './record';
import type { ScriptLookup } from './script/lookup';
import type { Chance, Progress, Result } from './types';

/** The version of a position's JSON, and of a view's. */
const positionFormat = 2;

type Enums = Record<'Decision' | 'Stage', Layout>;
type Own = Omit<Progress, 'script' | 'counters' | 'places' | 'prompt'>;

export function readResult({ core, rules, program }: ScriptLookup, address: Address): Result | null {
  const { over, winners, players, first, round, ending, endedBy } = core.struct(Scripted, address);
  if (!over) return null;
  const order = upTo(players).map((seat) => ((first + seat) % players) + 1);
  const how = Ending[ending];
  return {
    winners: playersIn(winners)
      .map((player) => order.indexOf(player) + 1)
      .sort(),
    seats: order.map((player, seat) => ({
      player,
      score: core.call.scoreOf(address, player - 1),
      ...(rules.teams > 0 && { team: (seat % rules.teams) + 1 }),
    })),
    rounds: round,
    hitLimit: how === 'limit',
    ending: how === 'usual' || how === 'limit' ? how : 'rule',
    ...(endedBy !== NONE && { rule: program.sources[endedBy] }),
  };
}

export function readProgress(lookup: ScriptLookup, names: Enums, address: Address): Own {
  const game = lookup.core.struct(Scripted, address);
  const result = readResult(lookup, address);
  return {
    format: positionFormat,
    revision: game.revision,
    round: game.round,
    first: game.first + 1,
    active: game.active + 1,
    deciding: result ? null : game.deciding + 1,
    decision: result ? 'over' : names.Decision[game.decision],
    anotherTurn: !!game.anotherTurn,
    extraTurn: !!game.extraTurn,
    steps: game.steps,
    stage: names.Stage[game.stage],
    result,
  };
}

export function writeProgress(
  { core, ruleset, program }: ScriptLookup,
  names: Enums,
  address: Address,
  progress: Progress,
  players: number,
): void {
  const { format, result, script, decision, deciding } = progress;
  if (format !== positionFormat) {
    throw new InputError(
      `This position has format ${format}, and this Roadbook reads ${positionFormat}. Update Roadbook.`,
    );
  }
  const isAsked = !!script && script.question !== null;
  if (
    isAsked !== (decision === 'question') ||
    (isAsked && script.player !== deciding) ||
    (script && (result || decision === 'turn'))
  ) {
    throw new InputError(`The script of this position does not fit its decision, "${decision}".`);
  }
  const player = (number: number | null) => whole(number!, 'A player', 1, players);
  Object.assign(core.struct(Scripted, address), {
    revision: checkRevision(progress.revision),
    players,
    round: whole(progress.round, 'The round', 0, ruleset.settings.round_limit),
    first: player(progress.first) - 1,
    active: player(progress.active) - 1,
    deciding: result ? NONE : player(deciding) - 1,
    decision: result ? NONE : new Names(names.Decision, 'decision').index(decision),
    anotherTurn: !!progress.anotherTurn,
    extraTurn: !!progress.extraTurn,
    steps: whole(progress.steps, 'The steps'),
    stage: new Names(names.Stage, 'stage').index(progress.stage),
    ...(result && {
      over: true,
      winners: maskOf(result.winners.map((seat) => player(result.seats[seat - 1].player))),
      ending: new Names(Ending, 'ending').index(result.ending),
      endedBy: program.sources.indexOf(result.rule!),
    }),
  });
}

export function readChance({ core, rules }: ScriptLookup, address: Address): Chance {
  const [drawn, ...key] = core.ints(address + rules.chanceAt, 9);
  return { key: key.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(''), drawn };
}

export function writeChance({ core, rules }: ScriptLookup, address: Address, { key, drawn }: Chance): void {
  if (!/^[\da-f]{64}$/.test(key)) throw new InputError('The key of the dice must be 64 hex digits.');
  const words = key.match(/.{8}/g)!.map((word) => parseInt(word, 16));
  core.setInts(address + rules.chanceAt, [whole(drawn, 'The count of numbers drawn', -(2 ** 31)), ...words]);
}
