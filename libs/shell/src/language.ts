import { languageOf, type Language } from '@roadbook/words';
import { recall, remember } from './storage';

const asked = new URLSearchParams(location.search).get('lang');

/** Fixed while the page lives: changing it loads the page again. */
export const language: Language = languageOf(asked ?? recall('language') ?? navigator.language);
document.documentElement.lang = language;
if (asked) remember('language', language);

export function switchLanguage(): void {
  const other = language === 'en' ? 'de' : 'en';
  const address = new URL(location.href);
  if (remember('language', other)) address.searchParams.delete('lang');
  else address.searchParams.set('lang', other);
  history.replaceState(null, '', address);
  location.reload();
}
