import { de } from './de';
import { en } from './en';

/** Both languages at once, since a page needs these before it can begin. */
export const studioWords = { en, de };
