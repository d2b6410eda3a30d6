import type { SessionHost } from '../session/session';
import { onlineWords, type OnlineWords } from './words';

/** Gives the words in the element's language. After a change of language, the old ones serve until the new have loaded. */
export function followLanguage(host: SessionHost, words: OnlineWords): () => OnlineWords {
  let current = { language: host.language, words };
  return () => {
    const { language } = host;
    if (language !== current.language) {
      const next = (current = { ...current, language });
      void onlineWords.in(language).then((words) => {
        next.words = words;
        host.changed();
      });
    }
    return current.words;
  };
}
