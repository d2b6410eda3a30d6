import { language } from '@roadbook/shell';
import { de } from './de';
import { en } from './en';

/** Both languages are loaded, since a page needs these before it can begin. */
export const words = { en, de }[language];
