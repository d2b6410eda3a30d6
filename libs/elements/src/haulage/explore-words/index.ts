import { section } from '@roadbook/words';
import { en } from './en';

export type ExploreWords = typeof en;

export const exploreWords = section(en, () => import('./de'));
