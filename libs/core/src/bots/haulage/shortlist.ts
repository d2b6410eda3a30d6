/* Which actions the search tries, and how hard. */
import { Decision, Kind, SpaceKind } from '../../haulage/codes';
import { dieOf, isExact, spaceOf, viaOf } from '../../haulage/reach';
import { Haulage } from '../../haulage/state';
import { Action, Listed, action, addActions, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { NONE, Scratch } from '../../kernel/memory';
import { atlasOf } from './atlas';
import { findDetours, planGoals, worthOfStanding } from './goals';
import { consider, lacksRoom } from './greedy';
import { canMark, headingOf, markerAt } from './hindering';
import { publicLeft } from './outlook';
import { worthOfDrive } from './routing';

const DRIVES = 4;
/** House rules may reward what greedy cannot see. */
const DRIVES_WITH_HOUSE_RULES = 7;
const MOST_KEPT = 16;

const kept = Scratch.make<Listed>();

function keep(action: Action): void {
  for (let i = 0; i < kept.length; i++) if (kept[i].action == action) return;
  if (kept.length < MOST_KEPT) kept.add().action = action;
}

function movesWorks(drive: Action): bool {
  return kindOf(drive) == Kind.Drive && dieOf(drive) == 1;
}

function triggersSpace(game: Haulage, drive: Action): bool {
  const kind = game.rules.spaces[spaceOf(drive)].kind;
  return isExact(drive) && (kind == SpaceKind.City || kind == SpaceKind.Event);
}

/** Whether a kept drive comes to the same, with another die. */
function isCovered(game: Haulage, drive: Action): bool {
  for (let i = 0; i < kept.length; i++) {
    const other = kept[i].action;
    if (kindOf(other) != kindOf(drive) || itemOf(other) != spaceOf(drive) || viaOf(other) != viaOf(drive)) continue;
    if (movesWorks(other) == movesWorks(drive) && triggersSpace(game, other) == triggersSpace(game, drive)) return true;
  }
  return false;
}

enum Want {
  Any,
  RoadWorks,
  Auction,
}

function keepBestDrive(game: Haulage, want: Want): void {
  let best: Action = 0;
  let most: f32 = -Infinity;
  for (let i = 0; i < legalActions.length; i++) {
    const drive = legalActions[i].action;
    if ((kindOf(drive) != Kind.Drive && kindOf(drive) != Kind.Move) || isCovered(game, drive)) continue;
    if (want == Want.RoadWorks && !movesWorks(drive)) continue;
    if (want == Want.Auction && !(isExact(drive) && game.rules.isCity(spaceOf(drive)))) continue;
    const worth = kindOf(drive) == Kind.Drive ? worthOfDrive(game, drive) : worthOfStanding(game, spaceOf(drive), true);
    if (worth <= most) continue;
    most = worth;
    best = drive;
  }
  if (best) keep(best);
}

// prettier-ignore
function isWorthTrying(game: Haulage, kind: Kind): bool {
  switch (kind) {
    case Kind.Drive: case Kind.Move: return false;
    case Kind.Buy: return lacksRoom(game) || game.rules.ruleCount > 0;
    case Kind.Sell: return publicLeft(game) <= game.players;
    case Kind.End: return game.driven != 0;
    default: return true;
  }
}

function keepLots(): void {
  for (let i = legalActions.length - 1; i >= 0; i--) {
    if (kindOf(legalActions[i].action) == Kind.Auction || kindOf(legalActions[i].action) == Kind.Discard)
      keep(legalActions[i].action);
  }
}

function keepTurn(game: Haulage): void {
  if (placeOfKind(Kind.Unload) != NONE) return;
  if (game.auctionOwed && game.decision == Decision.Turn) return keepLots();
  planGoals(game, game.deciding);
  findDetours(game, game.deciding);
  // Loading comes first, and the drive is weighed once that is settled.
  const loading = placeOfKind(Kind.Load) != NONE;
  for (let i = loading ? 1 : game.rules.ruleCount ? DRIVES_WITH_HOUSE_RULES : DRIVES; i > 0; i--) {
    keepBestDrive(game, Want.Any);
  }
  if (!loading && game.rules.roadWorks) keepBestDrive(game, Want.RoadWorks);
  if (!loading && game.display.length) keepBestDrive(game, Want.Auction);
  for (let i = 0; i < legalActions.length; i++)
    if (isWorthTrying(game, kindOf(legalActions[i].action))) keep(legalActions[i].action);
}

function placeOfKind(kind: Kind): i32 {
  for (let i = 0; i < legalActions.length; i++) if (kindOf(legalActions[i].action) == kind) return i;
  return NONE;
}

/** The next few spaces on each rival's way, or else those around them. */
function keepMarkers(game: Haulage): void {
  const rules = game.rules;
  for (let rival = game.leftOf(game.deciding); rival != game.deciding; rival = game.leftOf(rival)) {
    const heading = headingOf(game, rival);
    let space = game.player(rival).space;
    for (let exit = rules.spaces[space].firstExit; exit < rules.spaces[space].lastExit && game.players < 4; exit++) {
      if (canMark(game, rules.links[exit].to)) keep(markerAt(game, rules.links[exit].to));
    }
    for (let ahead = 8 / game.players; heading && ahead >= 0 && space != NONE; ahead--) {
      space = atlasOf(rules).toward(space, heading);
      if (space != NONE && canMark(game, space)) keep(markerAt(game, space));
    }
  }
}

/** Narrows the legal actions to those worth a trial. Greedy's own choice is tried in any case. */
export function shortlist(game: Haulage): void {
  kept.length = 0;
  consider(game);
  if (game.decision == Decision.Turn || (game.decision == Decision.FreeDrive && game.scope.player == game.deciding)) {
    keepTurn(game);
  } else if (game.decision == Decision.RoadWorks || game.decision == Decision.Jam) {
    keepMarkers(game);
  } else if (game.decision == Decision.Start) {
    for (let i = game.contracts.from(game.active); i < game.contracts.to(game.active); i++) {
      keep(action(Kind.Start, 0, game.rules.contracts[game.contracts[i].card].from));
    }
  } else {
    for (let i = legalActions.length - 1; i >= 0; i--) keep(legalActions[i].action);
  }
  legalActions.length = 0;
  addActions(kept.row, 0, kept.length);
}
