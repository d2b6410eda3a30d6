import { section } from '../section';
import { en } from './en';

export type PlaytestWords = typeof en;
export const playtestWords = section(en, () => import('./de'));
