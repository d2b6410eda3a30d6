import { section } from '../section';
import { en } from './en';

export const printWords = section(en, () => import('./de'));

export type PrintWords = typeof en;
