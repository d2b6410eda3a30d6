import { section } from '@roadbook/words';
import { en } from './en';

export const printWords = section(en, () => import('./de'));

export type PrintWords = typeof en;
