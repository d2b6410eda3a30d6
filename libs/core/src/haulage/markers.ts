/* The road works, traffic jams, and room on a space. */
import { Listed, action, addAction, legalActions } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE, copy } from '../kernel/memory';
import { Decision, Event, Kind, Refusal } from './codes';
import { Haulage } from './state';

export function isBlocked(game: Haulage, space: i32): bool {
  for (let i = 0; i < game.jams.length; i++) if (game.jams[i].card == space) return true;
  return game.roadWorks == space;
}

function trucksOn(game: Haulage, space: i32): i32 {
  let trucks = 0;
  for (let player = 0; player < game.players; player++) trucks += i32(game.player(player).space == space);
  return trucks;
}

/** Whether one more truck fits. */
export function hasRoom(game: Haulage, space: i32): bool {
  return game.rules.isCity(space) || trucksOn(game, space) < game.rules.trucksPerSpace;
}

function isEmpty(game: Haulage, space: i32): bool {
  return trucksOn(game, space) == 0 && !isBlocked(game, space);
}

export function whyNotJam(game: Haulage, space: i32): Refusal {
  return isEmpty(game, space) ? NONE : Refusal.SpaceNotEmpty;
}

export function whyNotRoadWorks(game: Haulage, space: i32): Refusal {
  return game.rules.isCity(space) ? Refusal.NotInCity : whyNotJam(game, space);
}

/** Trucks and markers, one after the other, each as its space or NONE. */
function occupant(game: Haulage, index: i32): i32 {
  if (index < game.players) return game.player(index).space;
  return index == game.players ? game.roadWorks : game.jams[index - game.players - 1].card;
}

function occupants(game: Haulage): i32 {
  return game.players + 1 + game.jams.length;
}

export function listJams(game: Haulage): void {
  const taken = game.rules.obstacles;
  for (let i = 0; i < occupants(game); i++) if (occupant(game, i) != NONE) taken[occupant(game, i)] = true;
  for (let space = 0; space < game.rules.spaceCount; space++) {
    if (!taken[space]) addAction(action(Kind.Jam, 0, space));
    taken[space] = false;
  }
}

/** Nearly every site is free, so all are copied and the few taken ones struck out. */
export function listRoadWorks(game: Haulage): void {
  const rules = game.rules;
  copy(legalActions.add(rules.siteCount), rules.sites[0], rules.siteCount * offsetof<Listed>());
  for (let i = 0; i < occupants(game); i++) if (siteOf(game, i) != NONE) legalActions[siteOf(game, i)].action = 0;
  for (let i = 0; i < occupants(game); i++) {
    while (legalActions.length && !legalActions[legalActions.length - 1].action) legalActions.length--;
    const site = siteOf(game, i);
    if (site != NONE && site < legalActions.length && !legalActions[site].action)
      legalActions[site].action = legalActions[--legalActions.length].action;
  }
}

function siteOf(game: Haulage, index: i32): i32 {
  const space = occupant(game, index);
  return space == NONE ? NONE : game.rules.siteOf[space];
}

export function canPlaceRoadWorks(game: Haulage): bool {
  if (game.rules.siteCount > occupants(game)) return true;
  for (let space = 0; space < game.rules.spaceCount; space++) if (whyNotRoadWorks(game, space) == NONE) return true;
  return false;
}

export function askForRoadWorks(game: Haulage, player: i32): void {
  if (canPlaceRoadWorks(game)) game.ask(player, Decision.RoadWorks);
}

export function askForJam(game: Haulage, player: i32): void {
  if (game.jams.length == game.jams.capacity) return;
  let anyEmpty = game.rules.spaceCount > occupants(game);
  for (let space = 0; space < game.rules.spaceCount && !anyEmpty; space++) anyEmpty = isEmpty(game, space);
  if (anyEmpty) game.ask(player, Decision.Jam);
}

export function moveRoadWorks(game: Haulage, player: i32, space: i32): void {
  game.roadWorks = space;
  note(Event.RoadWorksMoved, player, space);
}

export function clearRoadWorks(game: Haulage): void {
  if (game.roadWorks != NONE) note(Event.RoadWorksCleared, game.scope.player == NONE ? game.active : game.scope.player);
  game.roadWorks = NONE;
}

export function placeJam(game: Haulage, player: i32, space: i32): void {
  game.jams.add(player).card = space;
  note(Event.JamPlaced, player, space);
}

export function clearOwnJams(game: Haulage): void {
  const jams = game.jams;
  while (jams.count(game.active)) {
    note(Event.JamCleared, game.active, jams[jams.from(game.active)].card);
    jams.remove(game.active, jams.from(game.active));
  }
}
