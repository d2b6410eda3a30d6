import { section } from '../section';
import { en } from './en';

export const viewportWords = section(en, () => import('./de'));
