import type { GameRecord } from '@roadbook/runtime';
import { storage } from '../base/storage';

/** A game as it is kept in the browser. */
export interface Saved {
  format: typeof format;
  /** What the element was asked to play. The game resumes only while that stays the same. */
  setup: string;
  /** When, in milliseconds since 1970. */
  saved: number;
  round: number;
  deciding: number | null;
  record: GameRecord;
}

const format = 1;

/** Keys that elements on this page are using. */
const claimed = new Set<string>();

/** A key that no other element on the page has, until the signal aborts. Elements that look alike get them in order. */
export function claimKey(name: string, signal: AbortSignal): string {
  let key = `game:${name}`;
  for (let n = 2; claimed.has(key); n++) key = `game:${name}/${n}`;
  claimed.add(key);
  signal.addEventListener('abort', () => claimed.delete(key));
  return key;
}

/** Throws if what is stored is not a saved game of this format. Its record is still to be checked. */
export function readSaved(key: string): Saved | undefined {
  const text = storage.read(key);
  if (text === null) return undefined;
  const saved = JSON.parse(text) as Saved;
  if (saved?.format !== format) throw new SyntaxError(`Unknown format of ${key}`);
  return saved;
}

export const save = (key: string, game: Omit<Saved, 'format' | 'saved'>): boolean =>
  storage.write(key, JSON.stringify({ format, saved: Date.now(), ...game }));

/** Moves a game that cannot be resumed out of the way of the next, in case a later version can read it. */
export function setAside(key: string): void {
  storage.write(`unreadable:${key}`, storage.read(key) ?? '');
}

/** A short stand-in for any JSON (FNV-1a). */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36);
}
