/* All that the shared code asks of an engine. */

// Each enum begins with the members that the shared code names.
export { Decision, Effect, Event, Refusal, Stage, Trigger, Value } from './codes';
// They extend `Rules` and `Game`. A `State` has `player(i)`, which extends `Player`.
export { HaulageRules as EngineRules } from './rules';
export { Haulage as State } from './state';

export { layOut, recount, setUp } from './set-up';
export { apply, offerActions, whyNot } from './decisions';
export { perform, valueOf } from './effects';
export { moneyOf as scoreOf, moneyOf as standingOf } from './turn';
export { concealCards, imagineCards } from './secrets';

export { greedy } from './bots/greedy';
export { estimate } from './bots/estimate';
export { EFFORT, HORIZON, LOYALTY, shortlist } from './bots/shortlist';
