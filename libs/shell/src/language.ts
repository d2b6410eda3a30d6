import { languageOf, type Language } from '@roadbook/words';
import { siteStorage } from './storage';

const asked = new URLSearchParams(location.search).get('lang');

/** Fixed while the page lives: changing it loads the page again. */
export const language: Language = languageOf(asked ?? siteStorage.read('language') ?? navigator.language);
document.documentElement.lang = language;
if (asked) siteStorage.write('language', language);

export function switchLanguage(): void {
  const other = language === 'en' ? 'de' : 'en';
  const address = new URL(location.href);
  if (siteStorage.write('language', other)) address.searchParams.delete('lang');
  else address.searchParams.set('lang', other);
  history.replaceState(null, '', address);
  location.reload();
}
