import { browserStorage } from '@roadbook/storage';

export const siteStorage = browserStorage('roadbook.site.');
