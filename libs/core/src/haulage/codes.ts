/* The engine's words. TypeScript gets their names from the build, so their order is free. */

// prettier-ignore
export enum Kind {
  Start, Drive, SpendOne, RoadWorks, Jam, Move, Stay, Load, Unload, Buy, Sell, Play, Auction, Discard, Bid, Pass, End,
}

// prettier-ignore
export enum Decision { Start, Turn, RoadWorks, Jam, FreeDrive, Display, HeldAuction, Bid }

/** What a turn goes on with. */
// prettier-ignore
export enum Stage { SetUp, Begin, Roll, Act, Pass, RoadWorks, Arrive, Delivered, End }

// prettier-ignore
export enum Trigger { Turn, Drive, Pass, Stop, Load, Delivery }

// prettier-ignore
export enum Effect {
  If, MissTurns, TakeAnotherTurn, Win,
  Gain, Pay, CollectFromEach, PayToEach, DriveUpTo, GoTo, PlaceJam, MoveRoadWorks, ClearRoadWorks, DrawContract,
  HoldAuction,
}

// prettier-ignore
export enum Value {
  Round, Seat, Players, Rank, Steps,
  Money, Load, Capacity, Contracts, Delivered, Trailers, Goods, Payout, Distance, Age,
}

// prettier-ignore
export enum Event {
  Acted, Turn, MissedTurn, RuleFired, WillMiss, WillGoAgain, Won,
  Dealt, Started, Rolled, Entered, Drove, Moved, RoadWorksMoved, RoadWorksCleared, JamPlaced, JamCleared, Loaded,
  Delivered, Bought, Sold, Displayed, Discarded, Auctioned, Bid, Passed, Took, DrewContract, DrewEvent, UsedEvent,
  Gained, Paid, Fined,
}

// prettier-ignore
export enum Refusal {
  GameOver, NotNow,
  AlreadyDriven, NoSuchDie, OutOfReach, MustDrive, CanStillDrive, NoRoadWorks, SpaceFull, SpaceNotEmpty, OnlyInCity,
  NotInCity, NotYourContract, NotAtStart, NotAtDestination, AlreadyLoaded, NotLoaded, NoCapacity, SoldOut, TooDear,
  NoTrailer, JustBought, TrailerNeeded, NotYourCard, PlaysItself, NotOnDisplay, BidTooLow, AuctionOwed,
}

// prettier-ignore
export enum SpaceKind { Plain, Junction, Event, City }

// prettier-ignore
export enum Timing { Now, Delivery, Keep }

/* The choices of settings. */

// prettier-ignore
export enum StartOn { AnySpace, Cities }

// prettier-ignore
export enum TradeTrailers { Anywhere, Cities }

// prettier-ignore
export enum StopShort { Cities, ContractCities, Anywhere }

// prettier-ignore
export enum Moving { Optional, Required }
