import { showHeader } from './header';

export { language, words } from './language';
export { recall, remember } from './storage';

/** Where a page puts its content. */
export const main = document.querySelector('main')!;

showHeader(document.querySelector('site-header')!);
