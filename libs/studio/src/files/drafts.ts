import type { Store } from './store';

/** A game's files by name, the one that begins it first. */
export type Files = [name: string, text: string][];

/** What the browser keeps of each game. */
export interface Draft {
  format: 1;
  files: Files;
  /** In milliseconds since 1970. */
  changed: number;
}

const prefix = 'roadbook.studio.draft.';

export const isFiles = (files: unknown): files is Files =>
  Array.isArray(files) &&
  files.length > 0 &&
  files.every((file) => Array.isArray(file) && typeof file[0] === 'string' && typeof file[1] === 'string');

/** Nothing if it is missing, damaged or of a later version. Such a one is left as it is. */
export function readDraft(id: string): Draft | undefined {
  try {
    const draft = JSON.parse(localStorage.getItem(prefix + id)!) as Draft;
    return draft.format === 1 && isFiles(draft.files) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function listDrafts(): (Draft & { id: string })[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length))
      .flatMap((id) => {
        const draft = readDraft(id);
        return draft ? [{ ...draft, id }] : [];
      })
      .sort((a, b) => b.changed - a.changed);
  } catch {
    return [];
  }
}

export const deleteDraft = (id: string) => localStorage.removeItem(prefix + id);

export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

export function draftStore(id: string, first: Files, onKept: () => void): Store {
  let files = first;
  const current = () => (files = readDraft(id)?.files ?? files);
  const write = (changed: Files) => {
    const draft: Draft = { format: 1, files: [...new Map([...current(), ...changed])], changed: Date.now() };
    localStorage.setItem(prefix + id, JSON.stringify(draft));
    onKept();
  };
  return {
    place: 'browser',
    main: first[0][0],
    get kept() {
      return Boolean(readDraft(id));
    },
    add: write,
    load: async () => current().map(([name, text]) => ({ name, text, writable: true })),
    async save(name, text, was) {
      if (new Map(current()).get(name) !== was) return false;
      write([[name, text]]);
      return true;
    },
    watch: (look) => addEventListener('storage', ({ key }) => key === prefix + id && look()),
  };
}
