import type { en } from './en';

export const de: typeof en = {
  unreachable: (url) =>
    `${url} ließ sich nicht laden. Prüfe die Adresse, und ob ihr Server diese Seite zulässt (CORS).`,
  tooLarge: (url, megabytes) => `${url} ist zu groß: Erlaubt sind ${megabytes} MB.`,
  badEncoding: (url, encoding) => `${url} ist kein gültiges ${encoding}. Speichere die Datei als UTF-8.`,
  notFound: (url, status) => `Unter ${url} liegt keine Datei (Status ${status}).`,
};
