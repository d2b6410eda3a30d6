import { createStore, del, get, set, type UseStore } from 'idb-keyval';

let store: UseStore | undefined;

async function attempt<Result>(use: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use((store ??= createStore('roadbook', 'values')));
  } catch {
    return undefined;
  }
}

/** For what is large and can be made again. It takes no room from `localStorage`, and nothing here throws. */
export const largeStorage = {
  read: (key: string): Promise<unknown> => attempt((store) => get(key, store)),
  write: (key: string, value: unknown) => attempt((store) => set(key, value, store)),
  remove: (key: string) => attempt((store) => del(key, store)),
};
