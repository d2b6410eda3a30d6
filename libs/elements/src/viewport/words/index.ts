import { section } from '@roadbook/words';
import { en } from './en';

export const viewportWords = section(en, () => import('./de'));
