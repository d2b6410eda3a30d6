/* Which actions the search tries, and how hard. */
import { Action, Offer, action, kindOf, largeOf, mediumOf, offerAll, offers } from '../../actions';
import { NONE, Scratch } from '../../memory';
import { Decision, Kind, SpaceKind } from '../codes';
import { dieOf, isExact } from '../reach';
import { Haulage } from '../state';
import { lacksRoom } from './greedy';
import { canMark, headingOf, markerAt } from './hindering';
import { publicLeft } from './outlook';
import { findDetours, planGoals, worthOfDrive, worthOfStanding } from './routing';

/** The actions that the default thought may try out. */
export const EFFORT: f32 = 36000;
/** The rounds that a trial runs before it is estimated. */
export const HORIZON = 4;
/** How far ahead of greedy's choice another must be after one trial, in the units of `estimate`. */
export const LOYALTY: f32 = 0.15;

const DRIVES = 4;
/** House rules may reward what greedy cannot see. */
const DRIVES_WITH_HOUSE_RULES = 7;
const MOST_KEPT = 16;

const kept = Scratch.make<Offer>();

function keep(action: Action): void {
  for (let i = 0; i < kept.length; i++) if (kept[i].action == action) return;
  if (kept.length < MOST_KEPT) kept.add().action = action;
}

function movesWorks(drive: Action): bool {
  return kindOf(drive) == Kind.Drive && dieOf(drive) == 1;
}

function triggersSpace(game: Haulage, drive: Action): bool {
  const kind = game.rules.spaces[mediumOf(drive)].kind;
  return isExact(drive) && (kind == SpaceKind.City || kind == SpaceKind.Event);
}

/** Whether a kept drive comes to the same, with another die. */
function isCovered(game: Haulage, drive: Action): bool {
  for (let i = 0; i < kept.length; i++) {
    const other = kept[i].action;
    if (kindOf(other) != kindOf(drive) || mediumOf(other) != mediumOf(drive) || largeOf(other) != largeOf(drive))
      continue;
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
  for (let i = 0; i < offers.length; i++) {
    const drive = offers[i].action;
    if ((kindOf(drive) != Kind.Drive && kindOf(drive) != Kind.Move) || isCovered(game, drive)) continue;
    if (want == Want.RoadWorks && !movesWorks(drive)) continue;
    if (want == Want.Auction && !(isExact(drive) && game.rules.isCity(mediumOf(drive)))) continue;
    const worth =
      kindOf(drive) == Kind.Drive ? worthOfDrive(game, drive) : worthOfStanding(game, mediumOf(drive), true);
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
    case Kind.Buy: return lacksRoom(game) || game.rules.houseRuleCount > 0;
    case Kind.Sell: return publicLeft(game) <= game.players;
    case Kind.End: return game.driven != 0;
    default: return true;
  }
}

function keepLots(): void {
  for (let i = offers.length - 1; i >= 0; i--) {
    if (kindOf(offers[i].action) == Kind.Auction || kindOf(offers[i].action) == Kind.Discard) keep(offers[i].action);
  }
}

function keepTurn(game: Haulage): void {
  if (placeOfKind(Kind.Unload) != NONE) return;
  if (game.auctionOwed && game.decision == Decision.Turn) return keepLots();
  planGoals(game);
  findDetours(game);
  // Loading comes first, and the drive is weighed once that is settled.
  const loading = placeOfKind(Kind.Load) != NONE;
  for (let i = loading ? 1 : game.rules.houseRuleCount ? DRIVES_WITH_HOUSE_RULES : DRIVES; i > 0; i--) {
    keepBestDrive(game, Want.Any);
  }
  if (!loading && game.rules.roadWorks) keepBestDrive(game, Want.RoadWorks);
  if (!loading && game.display.length) keepBestDrive(game, Want.Auction);
  for (let i = 0; i < offers.length; i++) if (isWorthTrying(game, kindOf(offers[i].action))) keep(offers[i].action);
}

function placeOfKind(kind: Kind): i32 {
  for (let i = 0; i < offers.length; i++) if (kindOf(offers[i].action) == kind) return i;
  return NONE;
}

/** The next few spaces on each rival's way, or else those around them. */
function keepMarkers(game: Haulage): void {
  const rules = game.rules;
  for (let rival = game.leftOf(game.active); rival != game.active; rival = game.leftOf(rival)) {
    const heading = headingOf(game, rival);
    let space = game.player(rival).space;
    for (let exit = rules.spaces[space].firstExit; exit < rules.spaces[space].lastExit && game.players < 4; exit++) {
      if (canMark(game, rules.links[exit].to)) keep(markerAt(game, rules.links[exit].to));
    }
    for (let ahead = 8 / game.players; heading && ahead >= 0 && space != NONE; ahead--) {
      space = rules.atlas.toward(space, heading);
      if (space != NONE && canMark(game, space)) keep(markerAt(game, space));
    }
  }
}

/** Narrows the offers to those worth a trial. Greedy's own choice is tried in any case. */
export function shortlist(game: Haulage): void {
  kept.length = 0;
  if (game.decision == Decision.Turn || game.decision == Decision.FreeDrive) {
    keepTurn(game);
  } else if (game.decision == Decision.RoadWorks || game.decision == Decision.Jam) {
    keepMarkers(game);
  } else if (game.decision == Decision.Start) {
    for (let i = game.contracts.from(game.active); i < game.contracts.to(game.active); i++) {
      keep(action(Kind.Start, 0, game.rules.contracts[game.contracts[i].card].from));
    }
  } else {
    for (let i = offers.length - 1; i >= 0; i--) keep(offers[i].action);
  }
  offers.length = 0;
  offerAll(kept.row, 0, kept.length);
}
