import { section } from '../section';
import { en } from './en';

/** The narration that every game shares. */
export const gameWords = section(en, () => import('./de'));
