import { section } from '../../section';
import { en } from './en';

export type RaceTableWords = typeof en;

export const raceTableWords = section(en, () => import('./de'));
