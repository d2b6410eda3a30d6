/* The ways to the goals round what is forbidden, and round tolls that are worth a turn or more. */
import { Trigger } from '../../../generated/primitives/haulage';
import { Steps } from '../../haulage/distances';
import { placeEntered } from '../../haulage/routes';
import { Link } from '../../haulage/rules';
import { Haulage } from '../../haulage/state';
import { NONE, blank } from '../../kernel/memory';
import { prohibitionOf } from '../../script/expressions';
import { spend } from '../effort';
import { atlasOf, paceOf } from './atlas';
import { goalCount, goals } from './goals';
import { worthOfPassing } from './stops';
import { worthOfTurn } from './weights';

const CLOSED = 0x10000;
/** What a goal loses, in turns, if no way to it is open. */
const WAIT: f32 = 3;

function hasPassRule(game: Haulage, subject: i32): bool {
  const rules = game.rules;
  for (let i = 0; i < rules.ruleCount; i++) {
    const rule = rules.rules[i];
    if (rule.on == Trigger.Pass && rule.at != NONE && rules.sets[rule.at].has(subject)) return true;
  }
  return false;
}

/** In steps. */
function surchargeOf(game: Haulage, subject: i32): i32 {
  const known = atlasOf(game.rules).surcharges;
  if (subject == NONE) return 0;
  if (known[subject] != NONE) return known[subject];
  const forbidden =
    game.rules.forbids(Trigger.Pass) && prohibitionOf(game, Trigger.Pass, game.active, subject, subject, NONE) != NONE;
  const turns: f32 =
    forbidden || !hasPassRule(game, subject) ? 0 : min<f32>(-worthOfPassing(game, subject) / worthOfTurn(game), 20);
  return (known[subject] = forbidden ? CLOSED : turns < 1 ? 0 : <i32>(turns * <f32>paceOf(game.rules)));
}

function surchargeOn(game: Haulage, link: Link): i32 {
  return surchargeOf(game, link.road) + surchargeOf(game, placeEntered(game.rules, link));
}

function isClear(game: Haulage, to: Steps): bool {
  const rules = game.rules;
  for (let at = game.trucker.space, link = rules.spaces[at].firstExit; link < rules.spaces[at].lastExit; link++) {
    if (to[rules.links[link].to] >= to[at]) continue;
    if (surchargeOn(game, rules.links[link])) return false;
    at = rules.links[link].to;
    link = rules.spaces[at].firstExit - 1;
  }
  return true;
}

function measure(game: Haulage, to: i32, steps: Steps): Steps {
  const rules = game.rules;
  const spaces = rules.spaceCount;
  for (let space = 0; space < spaces; space++) steps[space] = <u16>spaces;
  steps[to] = 0;
  // Sweeps go in and out by turns, so that a road is done in one whichever way it is driven.
  for (let changed = true, sweep = 0; changed && sweep < 64; sweep++) {
    changed = false;
    spend(<f32>rules.linkCount / 200);
    for (let i = 0; i < rules.linkCount; i++) {
      const link = rules.links[sweep & 1 ? i : rules.linkCount - 1 - i];
      if (steps[link.to] >= steps[link.from]) continue;
      const surcharge = surchargeOn(game, link) + (link.to == game.roadWorks ? 2 * paceOf(game.rules) : 0);
      const through = surcharge >= CLOSED ? spaces : min(<i32>steps[link.to] + 1 + surcharge, spaces - 1);
      if (through >= <i32>steps[link.from]) continue;
      steps[link.from] = <u16>through;
      changed = true;
    }
  }
  return steps;
}

/** A goal's steps then count a toll as the steps that it is worth. */
export function findBypasses(game: Haulage): void {
  const rules = game.rules;
  const atlas = atlasOf(rules);
  if (!rules.listensFor(Trigger.Pass) && !rules.forbids(Trigger.Pass)) return;
  blank(atlas.surcharges, 4 * rules.subjectCount, <u8>NONE);
  for (let i = 0; i < goalCount; i++) {
    const goal = goals[i];
    if (isClear(game, goal.steps)) continue;
    const steps = measure(game, goal.city, atlas.bypasses.from(i * rules.spaceCount));
    if (<i32>steps[game.trucker.space] == rules.spaceCount) {
      goal.turns -= WAIT;
    } else {
      goal.steps = steps;
      goal.detour = null;
    }
  }
}
