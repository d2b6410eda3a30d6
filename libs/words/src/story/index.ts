import { section } from '../section';
import { en } from './en';

export type StoryWords = typeof en;

export const storyWords = section(en, () => import('./de'));
