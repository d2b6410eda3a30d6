export { compare, type Comparison, type Side } from './analysis/comparison';
export type { Notable } from './analysis/notable';
export { reportOf, type Report } from './analysis/report';
export { voiceIn, type Voice } from './analysis/voice';
export { planOf, plansOf, playersFor, type Plan, type Wishes } from './play/plan';
export { run, type RunOptions } from './play/run';
export { thisThread, type Order, type Thread } from './play/worker';
export { comparisonJson, reportJson } from './present/json';
export { comparisonText, reportText, type Terminal } from './present/text';
