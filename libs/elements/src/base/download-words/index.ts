import { section } from '@roadbook/words';
import { en } from './en';

export const downloadWords = section(en, () => import('./de'));
