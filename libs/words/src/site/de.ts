import type { en } from './en';

export const de: typeof en = {
  nav: { label: 'Website', home: 'Spielen', studio: 'Studio', gallery: 'Einbetten', otherLanguage: 'English' },
};
