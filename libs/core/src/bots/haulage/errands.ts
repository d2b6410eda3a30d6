/* Places that are worth a journey for what the rules give there. */
import { Trigger } from '../../../generated/primitives/haulage';
import { SharedTrigger } from '../../../generated/primitives/shared';
import { Kind } from '../../haulage/codes';
import { Haulage } from '../../haulage/state';
import { action } from '../../kernel/actions';
import { Ints, NONE, Scratch } from '../../kernel/memory';
import { CounterScope, Power } from '../../script/program';
import { atlasOf } from './atlas';
import { considerErrand } from './goals';
import { worthOfRules } from './stops';

/** Of a set with more places than this, only the nearest is tried. */
const FEW = 4;
const MOST_ERRANDS = 40;

@unmanaged
class Errand {
  space: i32;
}

const errands = Scratch.make<Errand>();

function note(game: Haulage, space: i32): void {
  if (space == NONE || space == game.trucker.space || errands.length == MOST_ERRANDS) return;
  for (let i = 0; i < errands.length; i++) if (errands[i].space == space) return;
  errands.add().space = space;
}

function notePlacesOf(game: Haulage, power: Power): void {
  if (power.at == NONE || !game.copiesHeld(game.active, power.card)) return;
  const places = game.rules.sets[power.at];
  let nearest = NONE;
  let least = game.rules.spaceCount;
  for (let i = 0; i < min(places.size, 200); i++) {
    const space = game.rules.extents[places.members[i]].first;
    const steps = <i32>atlasOf(game.rules).stepsTo(space)[game.trucker.space];
    if (places.size <= FEW) note(game, space);
    if (!steps || steps >= least) continue;
    least = steps;
    nearest = space;
  }
  note(game, nearest);
}

/** Adds the best errand to the goals. `staying` is what the rules make of not driving. The tour must be planned. */
export function findErrand(game: Haulage, staying: f32): void {
  const rules = game.rules;
  errands.length = 0;
  for (let i = 0; i < rules.actionCount; i++) notePlacesOf(game, rules.actions[i]);
  for (let i = 0; i < rules.ruleCount; i++) {
    const on = rules.rules[i].on;
    if (on == Trigger.Stop || on == SharedTrigger.TurnEnd) notePlacesOf(game, rules.rules[i]);
  }
  // A rule may know its place by a counter, as of a home town.
  for (let unit = 0; unit < rules.unitCount; unit++) {
    const counter = rules.units[unit];
    for (let place = 0; counter.scope == CounterScope.PlayerAndPlace && place < rules.placeCount; place++) {
      if (game.part<Ints>(counter.at)[place * rules.mostPlayers + game.active] != counter.starts)
        note(game, rules.extents[place].first);
    }
  }
  for (let i = 0; i < errands.length; i++) {
    const reward = worthOfRules(game, action(Kind.Move, 0, errands[i].space)) - staying;
    if (reward > 0) considerErrand(game.trucker.space, errands[i].space, reward);
  }
}
