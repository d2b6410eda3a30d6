import { section } from '../section';
import { en } from './en';

export type ReplayWords = typeof en;

export const replayWords = section(en, () => import('./de'));
