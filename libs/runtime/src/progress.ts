/* The part of a position that every engine has, to and from JSON. */
import { InputError } from '@roadbook/ruleset';
import { Names, maskOf, playersIn, whole } from './codes';
import { NONE, type Address } from './core';
import type { Machine } from './machine';
import { checkRevision } from './record';
import type { Chance, Progress, Result } from './types';

export function readResult({ core, names }: Machine, address: Address): Result | null {
  const { winners, players, first, round, hitLimit } = core.struct(names.Game, address);
  if (!winners) return null;
  const order = Array.from({ length: players }, (_, seat) => ((first + seat) % players) + 1);
  return {
    winners: playersIn(winners)
      .map((player) => order.indexOf(player) + 1)
      .sort(),
    seats: order.map((player) => ({ player, score: core.call.scoreOf(address, player - 1) })),
    rounds: round,
    hitLimit: !!hitLimit,
  };
}

export function readProgress(machine: Machine, address: Address): Progress {
  const { core, names } = machine;
  const game = core.struct(names.Game, address);
  const result = readResult(machine, address);
  const { trigger, subject, rule, step } = game;
  return {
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
    script:
      rule === NONE && step === NONE ? null : { trigger: names.Trigger[trigger] ?? null, subject, rule, effect: step },
    result,
  };
}

export function writeProgress(machine: Machine, address: Address, progress: Progress, players: number): void {
  const { core, names, ruleset } = machine;
  const { script, result } = progress;
  const player = (number: number | null) => whole(number!, 'A player', 1, players);
  const winners = maskOf(result?.winners.map((seat) => player(result.seats[seat - 1].player)) ?? []);
  Object.assign(core.struct(names.Game, address), {
    revision: checkRevision(progress.revision),
    players,
    round: whole(progress.round, 'The round', 0, ruleset.settings.round_limit),
    first: player(progress.first) - 1,
    active: player(progress.active) - 1,
    deciding: winners ? NONE : player(progress.deciding) - 1,
    decision: winners ? 0 : new Names(names.Decision, 'decision').index(progress.decision),
    anotherTurn: !!progress.anotherTurn,
    extraTurn: !!progress.extraTurn,
    steps: whole(progress.steps, 'The steps'),
    stage: new Names(names.Stage, 'stage').index(progress.stage),
    trigger: new Names(names.Trigger, 'trigger').indexOrNone(script?.trigger ?? null),
    subject: whole(script?.subject ?? NONE, 'The subject', NONE),
    rule: whole(script?.rule ?? NONE, 'The next rule', NONE, ruleset.rules.length),
    step: whole(script?.effect ?? NONE, 'The next effect', NONE, machine.stepCount - 1),
    winners,
    hitLimit: !!result?.hitLimit,
  });
}

export function readChance({ core, rules }: Machine, address: Address): Chance {
  const [drawn, ...key] = core.ints(address + rules.chanceAt, 9);
  return { key: key.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(''), drawn };
}

export function writeChance({ core, rules }: Machine, address: Address, { key, drawn }: Chance): void {
  if (!/^[\da-f]{64}$/.test(key)) throw new InputError('The key of the dice must be 64 hex digits.');
  const words = key.match(/.{8}/g)!.map((word) => parseInt(word, 16));
  core.setInts(address + rules.chanceAt, [whole(drawn, 'The count of numbers drawn', -(2 ** 31)), ...words]);
}
