export const en = {
  nav: { label: 'Site', home: 'Play', studio: 'Studio', gallery: 'Embed', otherLanguage: 'Deutsch' },
};
