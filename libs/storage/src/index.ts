/** The keys with one prefix in the browser's storage. A browser may forbid storage or have no room left, and nothing here throws. */
export interface BrowserStorage {
  /** Null if there is none, or storage is forbidden. */
  read(key: string): string | null;
  /** Returns whether it was written. If not, the old text stays. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
  /** Calls back when another tab changes this key, or any key if none is given. */
  watch(key: string | undefined, changed: () => void, signal?: AbortSignal): void;
}

/** `localStorage` lasts, and all tabs share it. `sessionStorage` belongs to one tab. */
export function browserStorage(
  prefix: string,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): BrowserStorage {
  function attempt<Result>(use: (storage: Storage) => Result, otherwise: Result): Result {
    try {
      return use(globalThis[area]);
    } catch {
      return otherwise;
    }
  }
  return {
    read: (key) => attempt((storage) => storage.getItem(prefix + key), null),
    write: (key, text) => attempt((storage) => (storage.setItem(prefix + key, text), true), false),
    remove: (key) => attempt((storage) => storage.removeItem(prefix + key), undefined),
    keys: () => attempt(Object.keys, []).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    watch(key, changed, signal) {
      // The event's key is null when all of the storage was cleared.
      const concerns = (found: string | null) =>
        found === null || (key === undefined ? found.startsWith(prefix) : found === prefix + key);
      globalThis.addEventListener?.('storage', (event) => concerns(event.key) && changed(), { signal });
    },
  };
}

/** Asks the browser never to clear this site's storage by itself, and returns whether it agreed. Firefox asks its user. */
export const requestPersistence = async (): Promise<boolean> =>
  (await globalThis.navigator?.storage?.persist?.().catch(() => false)) ?? false;
