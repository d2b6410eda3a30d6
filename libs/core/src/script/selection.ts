/* The things that a `for` goes over, or that a question picks among. */
import { NONE } from '../kernel/memory';
import { revealCard } from './cards';
import { storeOf } from './decks';
import { engine } from './engine';
import { addWork, holds, playersOf } from './expressions';
import { putAtHand } from './frames';
import { Step, ThingSet } from './program';
import { takePeeked } from './scope';
import { firstInOrder } from './seats';
import { Scope, Scripted } from './state';
import { Sort, addCandidate, candidates, shown, thing } from './things';

export function listPlayers(game: Scripted, players: i32): void {
  for (let seat = 0; seat < game.players; seat++) {
    const player = (firstInOrder(game) + seat) % game.players;
    if ((players >> player) & 1) addCandidate(thing(Sort.Player, player));
  }
}

function listPlaces(game: Scripted, kind: ThingSet): void {
  if (kind.sort == Sort.Place) {
    for (let i = 0; i < kind.size; i++) addCandidate(thing(Sort.Place, kind.members[i]));
    return;
  }
  for (let place = 0; place < game.program.placeCount; place++) {
    const subject = engine.subjectOf(game, place);
    if (subject != NONE && kind.has(subject)) addCandidate(thing(Sort.Place, place));
  }
}

function listAll(game: Scripted, step: Step): void {
  if (step.sort == Sort.Player) listPlayers(game, playersOf(game, step));
  else if (step.place != NONE) addCandidate(thing(Sort.Place, step.place));
  else if (step.sort == Sort.Place) listPlaces(game, game.program.sets[step.set]);
  else if (step.sort == Sort.Die)
    for (let die = 0; die < engine.diceCount(game); die++) addCandidate(thing(Sort.Die, die));
  else storeOf(step.deck).list(game, step.deck, step.zone, game.scope.player);
}

const outer = changetype<Scope>(memory.data(offsetof<Scope>()));

/**
 * Fills `candidates` with those that a loop's condition holds for. When it is `beginning`, the hidden cards that the
 * condition reads are shown, so that listing them again reads none.
 */
export function select(game: Scripted, step: Step, beginning: bool): void {
  candidates.length = 0;
  listAll(game, step);
  addWork(candidates.length);
  if (step.where == NONE) return;
  let kept = 0;
  for (let i = 0; i < candidates.length; i++) {
    let candidate = candidates[i].thing;
    outer.setTo(game.scope);
    putAtHand(game, candidate);
    const matches = holds(game, step.where);
    game.scope.setTo(outer);
    const peeked = takePeeked();
    if (beginning) revealCard(game, peeked);
    if (beginning && peeked == candidate) candidate = shown(candidate);
    if (matches) candidates[kept++].thing = candidate;
  }
  candidates.length = kept;
}
