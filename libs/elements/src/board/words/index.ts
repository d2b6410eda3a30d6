import { section } from '@roadbook/words';
import { en } from './en';

export type BoardWords = typeof en;

export const boardWords = section(en, () => import('./de'));
