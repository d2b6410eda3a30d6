/* The engine's words. TypeScript gets their names from the build, so their order is free. */

// prettier-ignore
export enum Kind {
  Flick, Start, Draw, Station, PitStop, Lift, Place, Template, Score, Pay, Plan, Discard, Take, Pass, Done, Drive, Stay,
  Fill,
}

// prettier-ignore
export enum Decision { Flick, Start, Turn, Lift, Place, Plan, Discard, Template, Score, Penalty, Offer, Drive, Fill }

/** What a turn goes on with. */
// prettier-ignore
export enum Stage {
  SetUp, Begin, Turn, Draw, Place, Score, Cover, Placed, Covered, Completed, Plan, Discard, Drive, Driven, Stopped, End,
}

// prettier-ignore
export enum Trigger { Turn, Drive, Stop, Place, Cover, Monument }

// prettier-ignore
export enum Effect { If, MissTurns, TakeAnotherTurn, Win, GainGas, GainSpeed, LoseGas, LoseSpeed, Penalty, DrawTiles }

// prettier-ignore
export enum Value { Round, Seat, Players, Rank, Steps, Gas, Speed, Hand, Row, Value }

// prettier-ignore
export enum Event {
  Acted, Turn, MissedTurn, RuleFired, WillMiss, WillGoAgain, Won,
  Flicked, GoesFirst, Started, Drew, Reshuffled, Lifted, Retired, TookStation, PitStop, Placed, Reserved, Completed,
  Scored, Penalised, Planned, Offered, Passed, Took, Discarded, Entered, Drove, Stayed, Filled, Finished, TookBackFinish,
  Gained, Lost,
}

// prettier-ignore
export enum Refusal {
  GameOver, NotNow,
  OutOfRange, NoRoom, NoStationLeft, HoldsStation, NoPitStops, NotIdle, CannotLift, NotYourTile, PlacingOver,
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

/* The choices of settings, in the vocabulary's order. */

// prettier-ignore
export enum FinishTile { Shuffled, Dealt }

// prettier-ignore
export enum Winner { FirstToFinish, BestScore }
