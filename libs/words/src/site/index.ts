import { section } from '../section';
import { en } from './en';

export const siteWords = section(en, () => import('./de'));
