import { section } from '@roadbook/words';
import { en } from './en';

export type StoryWords = typeof en;

export const storyWords = section(en, () => import('./de'));
