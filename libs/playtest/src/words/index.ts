import { section } from '@roadbook/words';
import { en } from './en';

export type PlaytestWords = typeof en;
export const playtestWords = section(en, () => import('./de'));
