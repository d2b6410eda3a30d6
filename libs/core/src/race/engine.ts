/* All that the shared code asks of an engine. */

export { Decision, Effect, Event, Refusal, Stage, Trigger, Value } from './codes';
export { RaceRules as EngineRules } from './rules';
export { Race as State } from './state';

export { layOut, recount, setUp } from './set-up';
export { apply, offerActions, whyNot } from './decisions';
export { perform, valueOf } from './effects';
export { scoreOf, rowOf as standingOf } from './winning';
export { concealCards, imagineCards } from './secrets';

export { greedy } from './bots/greedy';
export { EFFORT, HORIZON, LOYALTY, estimate, shortlist } from './bots/searching';
