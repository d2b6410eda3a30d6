/*
 * The words that every engine has. An engine's own enum of the same sort goes on from `Count`. TypeScript gets all names
 * from the build, so their order is free.
 */

/** `Nothing` comes first, so that no action is 0. */
// prettier-ignore
export enum SharedKind { Nothing, Use, Play, Pick, Decline, Count }

/** What a `Pick` picks. It is the action's detail, and which one is its extra. */
// prettier-ignore
export enum Answer { Accept, Label, Thing, Number, Turn }

// prettier-ignore
export enum SharedDecision { Question, Count }

// prettier-ignore
export enum SharedStage { SetUp, SetUpRules, SetUpDone, Round, Begin, End, Ended, Count }

// prettier-ignore
export enum SharedEvent {
  Acted, Turn, MissedTurn, RuleFired, WillMiss, WillGoAgain, Won, LastRound, GameEnded, EveryoneLost,
  CounterChanged, Claimed, Released, PieceMoved, UsedAction, Accepted, Declined, Chose, Answered, RevealedAnswer,
  DrewToKeep, DrewCard, BoughtCard, UsedCard, ReceivedCard, RevealedCard, CardShown, CardDiscarded, DeckShuffled, Count,
}

// prettier-ignore
export enum SharedRefusal {
  GameOver, NotNow, Forbidden, UsedUp, NotHere, ConditionFails, NotYourAction, CannotAfford, NotYourCard, PlaysItself,
  NoSuchAnswer, Count,
}

/** `Declared` is an ending by a rule that also says who wins, or that nobody does. */
// prettier-ignore
export enum Ending { None, Usual, Limit, Rule, Declared }
