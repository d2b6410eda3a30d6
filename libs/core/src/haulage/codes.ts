/* The engine's words. TypeScript gets their names from the build, so their order is free. */
import { SharedDecision, SharedEvent, SharedKind, SharedRefusal, SharedStage } from '../script/codes';

// prettier-ignore
export enum Kind {
  Start = SharedKind.Count, Drive, SpendOne, RoadWorks, Jam, Move, Stay, Load, Unload, Buy, Sell, Auction, Discard, Bid,
  Pass, End,
}

// prettier-ignore
export enum Decision { Start = SharedDecision.Count, Turn, RoadWorks, Jam, FreeDrive, Display, HeldAuction, Bid }

/** What a turn goes on with. */
// prettier-ignore
export enum Stage { Roll = SharedStage.Count, Act, Pass, RoadWorks, Arrive, Delivered }

// prettier-ignore
export enum Event {
  Dealt = SharedEvent.Count, Started, Rolled, DieSet, Entered, Drove, Moved, RoadWorksMoved, RoadWorksCleared, JamPlaced,
  JamCleared, Loaded, Delivered, Bought, Sold, Displayed, Discarded, Auctioned, Bid, Passed, Took, DrewContract, Gained,
  Paid, Fined,
}

// prettier-ignore
export enum Refusal {
  AlreadyDriven = SharedRefusal.Count, NoSuchDie, OutOfReach, MustDrive, CanStillDrive, NoRoadWorks, SpaceFull,
  SpaceNotEmpty, OnlyInCity, NotInCity, NotYourContract, NotAtStart, NotAtDestination, AlreadyLoaded, NotLoaded,
  NoCapacity, SoldOut, TooDear, NoTrailer, JustBought, TrailerNeeded, NotOnDisplay, BidTooLow, AuctionOwed,
}

// prettier-ignore
export enum SpaceKind { Plain, Junction, Event, City }
