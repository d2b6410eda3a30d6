import { section } from '../section';
import { en } from './en';

export type { RuleWords } from './sentences';

export const ruleWords = section(en, () => import('./de'));
