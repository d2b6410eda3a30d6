import { section } from '@roadbook/words';
import { en } from './en';

export const savedWords = section(en, () => import('./de'));
