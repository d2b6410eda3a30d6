import type { en } from './en';

export const de: typeof en = {
  unreachable: (url) =>
    `${url} ließ sich nicht laden. Prüfe die Adresse, und ob ihr Server diese Seite zulässt (CORS).`,
  tooLarge: (url, megabytes) => `${url} ist zu groß: Erlaubt sind ${megabytes} MB.`,
  badEncoding: (url, encoding) => `${url} ist kein gültiges ${encoding}. Speichere die Datei als UTF-8.`,
  badJson: (url) => `${url} ist kein übersetztes Spiel: Es ist kein JSON, oder das Ende fehlt.`,
  setOnCompiled: (url) => `${url} ist schon übersetzt, und set braucht eine Regeldatei oder ein mitgeliefertes Spiel.`,
  notFound: (url, status) => `Unter ${url} liegt keine Datei (Status ${status}).`,
};
