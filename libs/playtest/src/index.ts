export { compare, type Comparison, type Side } from './analysis/comparison';
export { reportOf, type Report } from './analysis/report';
export { formatterIn, type Formatter } from './analysis/formatter';
export { planOf, plansOf, playersFor, type Plan, type PlanOptions } from './play/plan';
export { run, type RunOptions } from './play/run';
export { thisThread, type Thread } from './play/worker';
export { comparisonJson, reportJson } from './present/json';
export { comparisonText, reportText, type Terminal } from './present/text';
