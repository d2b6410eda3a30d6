/* The engine's words. TypeScript gets their names from the build, so their order is free. */
import { SharedDecision, SharedEvent, SharedKind, SharedRefusal, SharedStage } from '../script/codes';

// prettier-ignore
export enum Kind {
  Flick = SharedKind.Count, Start, Draw, Station, PitStop, Lift, Place, Template, Score, Pay, Plan, Discard, Take, Pass, Done, Drive, 
  Move, Stay, Fill,
}

// prettier-ignore
export enum Decision {
  Flick = SharedDecision.Count, Start, Turn, Market, Lift, Place, Plan, Discard, Template, Score, Penalty, Offer, Drive,
  FreeDrive, Fill,
}

/** What a turn goes on with. */
// prettier-ignore
export enum Stage {
  Turn = SharedStage.Count, Draw, Place, Score, Cover, Placed, Covered, Completed, Plan, Discard, Drive, Driven,
  Stopped,
}

// prettier-ignore
export enum Event {
  Flicked = SharedEvent.Count,
  GoesFirst, Started, Drew, Reshuffled, Lifted, Retired, TookStation, PitStop, Placed, Reserved, Completed,
  Scored, Penalised, Planned, Offered, Passed, Took, Discarded, Entered, Drove, Stayed, Filled, Finished, TookBackFinish,
  Gained, Lost, Moved, TileTurned, TileRemoved,
}

// prettier-ignore
export enum Refusal {
  OutOfRange = SharedRefusal.Count,
  NoRoom, NoStationLeft, HoldsStation, NoPitStops, NotIdle, CannotLift, NotYourTile, PlacingOver,
  PlanningOver, OffTable, Blocked, Reserved, Occupied, CarOnTile, RoadMeetsBlank, BlankMeetsRoad, SurfacesDiffer,
  OffFinishEdge, JoinsNothing, NotAhead, TemplateDoesNotFit, NotLastRow, FinishFacesAway, PlanningFull, KeepsFinish,
  OverHandLimit, CannotPay, OutOfReach, FinishNotLaid, HoldsTiles,
}

// prettier-ignore
export enum TileKind { Road, StartFinish, Station, Monument }

// prettier-ignore
export enum Tracker { Gas, Speed }

// prettier-ignore
export enum End { Left, Right }

/** Clockwise, so this order is fixed. */
// prettier-ignore
export enum Side { North, East, South, West }
