import { section } from '@roadbook/words';
import { en } from './en';

export type OnlineWords = typeof en;

/** Online rooms, and why a server says no. */
export const onlineWords = section(en, () => import('./de'));
