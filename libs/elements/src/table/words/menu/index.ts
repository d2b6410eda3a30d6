import { section } from '@roadbook/words';
import { en } from './en';

/** The menu, and the questions that its items ask. */
export const menuWords = section(en, () => import('./de'));
