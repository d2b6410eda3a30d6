import { section } from '@roadbook/words';
import { en } from './en';

export type MechanicsTableWords = typeof en;

export const mechanicsTableWords = section(en, () => import('./de'));
