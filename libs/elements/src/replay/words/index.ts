import { section } from '@roadbook/words';
import { en } from './en';

export type ReplayWords = typeof en;

export const replayWords = section(en, () => import('./de'));
