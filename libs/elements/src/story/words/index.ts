import { section } from '@roadbook/words';
import { en } from './en';

export const storyWords = section(en, () => import('./de'));
