import { section } from '../section';
import { en } from './en';

export type ExhibitWords = typeof en;

export const exhibitWords = section(en, () => import('./de'));
