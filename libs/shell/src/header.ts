import { html, nothing, render } from 'lit';
import { language, switchLanguage } from './language';

const words = {
  en: { label: 'Site', home: 'Play', studio: 'Studio', gallery: 'Embed', otherLanguage: 'Deutsch' },
  de: { label: 'Website', home: 'Spielen', studio: 'Studio', gallery: 'Einbetten', otherLanguage: 'English' },
}[language];

const links = { home: './', studio: 'studio.html', gallery: 'gallery.html' };

export function showHeader(header: HTMLElement): void {
  const link = (page: keyof typeof links) =>
    html`<a href=${links[page]} aria-current=${header.getAttribute('page') === page ? 'page' : nothing}
      >${words[page]}</a
    >`;
  render(
    html`<header>
      <a class="brand" href="./"><img src="icon.svg" alt="" width="30" height="30" /><span>Roadbook</span></a>
      <nav aria-label=${words.label}>${link('home')}${link('studio')}${link('gallery')}</nav>
      <button class="quiet" lang=${language === 'en' ? 'de' : 'en'} @click=${switchLanguage}>
        ${words.otherLanguage}
      </button>
    </header>`,
    header,
  );
}
