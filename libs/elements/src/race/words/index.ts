import { section } from '@roadbook/words';
import { en } from './en';

export type RaceTableWords = typeof en;

export const raceTableWords = section(en, () => import('./de'));
