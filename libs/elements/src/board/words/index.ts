import { section } from '@roadbook/words';
import { en } from './en';

export type ExhibitWords = typeof en;

export const exhibitWords = section(en, () => import('./de'));
