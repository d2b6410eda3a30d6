import { section } from '@roadbook/words';
import { en } from './en';

export type TableWords = typeof en;

/** What the elements and both games' tables share. */
export const tableWords = section(en, () => import('./de'));
