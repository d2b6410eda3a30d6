import { browserStorage, requestPersistence } from '@roadbook/storage';
import { freeName } from '../free-name';
import type { Files, Store } from './store';

/** What the browser keeps of each game. */
export interface Draft {
  format: 1;
  files: Files;
  /** In milliseconds since 1970. */
  changed: number;
}

const storage = browserStorage('roadbook.studio.draft.');

export const isFiles = (files: unknown): files is Files =>
  Array.isArray(files) &&
  files.length > 0 &&
  files.every((file) => Array.isArray(file) && typeof file[0] === 'string' && typeof file[1] === 'string');

function storedAt(id: string): Partial<Record<keyof Draft, unknown>> | null {
  try {
    return JSON.parse(storage.read(id)!);
  } catch {
    return null;
  }
}

/** Whether a later version wrote it. Such a draft is left as it is. */
export const isNewer = (id: string) => Number(storedAt(id)?.format) > 1;

/** Nothing if it is missing, damaged or newer. */
export function readDraft(id: string): Draft | undefined {
  const draft = storedAt(id);
  return draft?.format === 1 && isFiles(draft.files) ? (draft as Draft) : undefined;
}

export const hasNewerDrafts = () => storage.keys().some(isNewer);

/** The latest first. */
export const listDrafts = (): (Draft & { id: string })[] =>
  storage
    .keys()
    .flatMap((id) => {
      const draft = readDraft(id);
      return draft ? [{ ...draft, id }] : [];
    })
    .sort((a, b) => b.changed - a.changed);

/** Without compiling, since a draft may be half written. */
export const titleOf = ([name, text]: [string, string]) =>
  /^\s*(?:game|variant)\s+["“„]((?:\\.|[^"“”\n]){1,80})/im.exec(text)?.[1].replace(/\\(.)/g, '$1') ?? name;

/** The title, with a number if a draft has it already. */
export const freeTitle = (title: string) =>
  freeName(
    title,
    listDrafts().map(({ files }) => titleOf(files[0])),
  );

export const deleteDraft = (id: string) => storage.remove(id);

export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

export function draftStore(id: string, first: Files, onKept: () => void): Store {
  let files = first;
  let persistence: Promise<boolean> | undefined;
  const current = () => (files = readDraft(id)?.files ?? files);
  const write = (changed: Files) => {
    const draft: Draft = { format: 1, files: [...new Map([...current(), ...changed])], changed: Date.now() };
    if (isNewer(id) || !storage.write(id, JSON.stringify(draft))) throw new Error('The draft cannot be stored.');
    persistence ??= requestPersistence();
    onKept();
  };
  return {
    place: 'browser',
    id,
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
    watch: (look) => storage.watch(id, look),
  };
}
