/* The script under way, to and from JSON. A hidden card stands there as `null`, and its id in its holder's `atHand`. */
import { Frame, Scope as ScopeInCore, Scripted } from '@roadbook/core/shared';
import { InputError, limits } from '@roadbook/ruleset';
import { Names, upTo, whole } from '../codes';
import { NONE, checkRoom, type Address, type Struct } from '../core';
import { playerOrNull, type ScriptLookup } from './lookup';
import { holderOf, idOf, isHidden, packCard, packThing, readThing, writeThing } from './things';
import type { PlayerState, Scope, Script, Thing } from './types';

export const framesOf = (game: Address, { core, rules }: ScriptLookup) =>
  upTo(core.struct(Scripted, game).depth).map((i) => core.struct(Frame, game + rules.framesAt, i));

export function readScript(game: Address, lookup: ScriptLookup): Script | null {
  const { core, rules, program, places } = lookup;
  const { running, step, question, keeping, triggerPlace, triggerItem } = core.struct(Scripted, game);
  if (!running) return null;
  const thingOf = (thing: number): Thing => ({ ...readThing(thing, lookup), ...(isHidden(thing) && { card: null }) });
  const atHand = (place: number, item: number) => ({
    place: place === NONE ? null : places.name(place),
    item: item === NONE ? null : thingOf(item),
  });
  const scopeOf = ({ me, player, place, byPlace, item }: Struct<typeof ScopeInCore>): Scope => ({
    me: playerOrNull(me),
    player: playerOrNull(player),
    byPlace: !!byPlace,
    ...atHand(place, item),
  });
  const pending = core.list(game + rules.pendingAt).reverse();
  const frames = framesOf(game, lookup)
    .reverse()
    .map((frame) => ({
      ...scopeOf(frame),
      effect: program.steps[frame.step].path,
      left: pending.splice(0, frame.left).map(thingOf),
    }));
  return {
    ...scopeOf(core.struct(ScopeInCore, game + rules.scopeAt)),
    next: program.steps[step]?.path ?? null,
    question: program.steps[question]?.path ?? null,
    keeping,
    frames: frames.reverse(),
    due: pending.map((due) => ({ rule: program.rules[idOf(due)].path, player: holderOf(due) })),
    trigger: atHand(triggerPlace, triggerItem),
  };
}

export function writeScript(game: Address, script: Script, players: PlayerState[], lookup: ScriptLookup): void {
  const { core, rules, program, places } = lookup;
  const steps = new Names(
    program.steps.map(({ path }) => path),
    'effect at',
  );
  const due = new Names(
    program.rules.map(({ path }) => path),
    'rule at',
  );
  const hidden = players.map(({ atHand = [] }) => [...atHand]);
  const playerOf = (player: number | null) =>
    player === null ? NONE : whole(player, 'A player', 1, players.length) - 1;
  const placeOf = (place: string | null) => (place === null ? NONE : places.index(place));
  const thingOf = (thing: Thing | null) => {
    if (!thing || !('deck' in thing) || thing.card !== null)
      return thing ? writeThing(thing, players.length, lookup) : NONE;
    return packCard({ ...thing, card: hidden[playerOf(thing.holder)].shift() ?? null }, true, players.length, lookup);
  };
  const scopeOf = ({ me, player, place, byPlace, item }: Scope) => ({
    me: playerOf(me),
    player: playerOf(player),
    place: placeOf(place),
    byPlace: !!byPlace,
    item: thingOf(item),
  });

  checkRoom(script.frames.length, rules.mostFrames, 'loops under way');
  Object.assign(core.struct(ScopeInCore, game + rules.scopeAt), scopeOf(script));
  script.frames.forEach((frame, i) => {
    const step = steps.index(frame.effect);
    const isCard = (thing: Thing) =>
      'deck' in thing && thing.deck !== lookup.inventory.stock.name && thing.card !== null && thing.holder;
    if (program.steps[step].op !== 'for' && !frame.left.every(isCard))
      throw new InputError('Only a loop can go over these things.');
    Object.assign(core.struct(Frame, game + rules.framesAt, i), scopeOf(frame), { step, left: frame.left.length });
  });
  const pending = [
    ...script.due.map(({ rule, player }) => packThing('rule', due.index(rule), playerOf(player) + 1)).reverse(),
    ...script.frames.flatMap(({ left }) => [...left].reverse().map(thingOf)),
  ];
  core.setList(game + rules.pendingAt, pending, 'things still to come');
  Object.assign(core.struct(Scripted, game), {
    running: true,
    step: steps.indexOrNone(script.next),
    question: steps.indexOrNone(script.question),
    depth: script.frames.length,
    keeping: whole(script.keeping, 'The number of cards to keep', 0, script.frames.length && limits.row),
    triggerPlace: placeOf(script.trigger.place),
    triggerItem: thingOf(script.trigger.item),
  });
}
