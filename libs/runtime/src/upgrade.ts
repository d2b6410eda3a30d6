/* Stored positions of an earlier format, as today's. No other place knows an old format. */
import { InputError, type Effect, type HaulageRuleset, type RaceRuleset, type Ruleset } from '@roadbook/ruleset';
import type { HaulagePosition } from './haulage/types';
import type { RacePosition } from './race/types';
import type { Scope, Script } from './script/types';
import type { Position } from './shapes';

/** Format 1 counted effects in the order written, through the rules and then the event cards. -1 is none. */
interface OldScript {
  trigger: string | null;
  subject: number;
  rule: number;
  effect: number;
}

/** What an engine knows of an old script: what `at` was compared with, and what was at hand. */
type AtHand = Pick<Scope, 'place' | 'item'> & { subject: string | undefined };

const pathsOf = (effects: Effect[], path: string): string[] =>
  effects.flatMap((effect, i) => [
    `${path}.${i}`,
    ...('if' in effect
      ? [...pathsOf(effect.effects, `${path}.${i}.effects`), ...pathsOf(effect.otherwise, `${path}.${i}.otherwise`)]
      : []),
  ]);

function scriptOf(old: OldScript, player: number, { subject, place, item }: AtHand, ruleset: Ruleset): Script {
  const lists = { rules: ruleset.rules, events: 'events' in ruleset ? ruleset.events : [] };
  const paths = Object.entries(lists).flatMap(([list, scripts]) =>
    scripts.flatMap(({ effects }, i) => pathsOf(effects, `${list}.${i}.effects`)),
  );
  const due = ruleset.rules.flatMap(({ on, at = subject }, i) =>
    old.rule >= 0 && i >= old.rule && on === old.trigger && at === subject ? { rule: `rules.${i}`, player } : [],
  );
  const next = old.effect === -1 ? null : (paths[old.effect] ?? `${old.effect}`);
  return {
    me: player,
    player,
    place,
    byPlace: place !== null,
    item,
    next,
    question: null,
    keeping: 0,
    frames: [],
    due,
    trigger: { place, item },
  };
}

function haulageParts(old: HaulagePosition, script: OldScript, { board, contracts, settings }: HaulageRuleset) {
  const subject = [...board.places, ...board.roads].flatMap(({ name }) => name ?? [])[script.subject];
  const loaded = script.trigger === 'load';
  const item = old.atHand && {
    deck: 'contracts',
    card: old.atHand.id,
    zone: loaded ? ('loaded' as const) : null,
    holder: loaded ? old.active : null,
  };
  const payout = contracts.find(({ id }) => id === old.atHand?.id)?.payout;
  return {
    atHand: { subject, place: script.trigger === 'pass' ? subject : null, item },
    table: {
      newTrailers: Number(old.bought),
      auctionOwed: false,
      sides: settings.die_sides,
      auction: old.auction && { ...old.auction, by: old.active },
      atHand: old.atHand && { ...old.atHand, amount: old.stage === 'delivered' ? payout : 0 },
    },
  };
}

function raceParts({ atHand }: RacePosition, script: OldScript, { tiles }: RaceRuleset) {
  const item = atHand && { deck: 'tiles', card: atHand.tile, zone: null, holder: null };
  return {
    atHand: { subject: tiles[script.subject]?.title, place: atHand && `${atHand.row},${atHand.column}`, item },
    table: {},
  };
}

function fromFormat1(old: Position, ruleset: Ruleset): unknown {
  const waiting = old.script as OldScript | null;
  const script = waiting ?? { trigger: null, subject: -1, rule: -1, effect: -1 };
  const { atHand, table } =
    ruleset.engine === 'haulage'
      ? haulageParts(old as HaulagePosition, script, ruleset)
      : raceParts(old as RacePosition, script, ruleset);
  return {
    ...old,
    ...table,
    ...{ format: 2, revision: 1, counters: {}, places: {}, prompt: null },
    // A free drive is the script's, even where it was the last effect.
    script: waiting || old.decision === 'freeDrive' ? scriptOf(script, old.active, atHand, ruleset) : null,
    result: old.result && { ...old.result, ending: old.result.hitLimit ? 'limit' : 'usual' },
  };
}

/** Every reader of a stored position goes through this. `Rulebook.resume` checks what it returns. */
export function parsePosition<P extends Position>(json: P, ruleset: Ruleset): P {
  if (typeof json !== 'object' || json === null || 'format' in json) return json;
  try {
    return fromFormat1(json, ruleset) as P;
  } catch (cause) {
    throw new InputError('A part of this position is missing.', { cause });
  }
}
