/** A game's files by name, the one that begins it first. */
export type Files = [name: string, text: string][];

export interface StoredFile {
  name: string;
  text: string;
  writable: boolean;
}

/** Where a game's files live: in this browser, or on disk. Others may change them at any time. */
export interface Store {
  place: 'browser' | 'disk';
  /** Tells this game from others, for what the browser keeps beside it. */
  id: string;
  /** The name of the file that begins the game. */
  main: string;
  /** Values given with `--set`. */
  set?: Record<string, string>;
  /** False for a game that was only looked at, which leaves nothing behind. */
  readonly kept?: boolean;
  /** Takes further files, where a page may choose them. */
  add?(files: Files): void;
  /** The files as they are now, or nothing if they have not changed since the last call. */
  load(): Promise<StoredFile[] | undefined>;
  /** Writes only if the file still reads as it `was`, and says whether it did. Throws if it cannot write at all. */
  save(name: string, text: string, was: string): Promise<boolean>;
  /** Calls back whenever it is worth looking for changes. */
  watch(look: () => void): void;
}
