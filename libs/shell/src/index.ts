import { showHeader } from './header';

export { handedOver, handOver, setUpWith, type RuleSource } from './handover';
export { icon, type IconName } from './icons';
export { language } from './language';
export { picturesInBrowser, printInBrowser, rulesInPdf } from './print';
export { settingNames } from './setting-names';
export { siteStorage } from './storage';

/** Where a page puts its content. */
export const main = document.querySelector('main')!;

showHeader(document.querySelector('site-header')!);
