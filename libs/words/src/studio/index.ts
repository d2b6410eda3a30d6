import { section } from '../section';
import { en } from './en';

export const studioWords = section(en, () => import('./de'));
