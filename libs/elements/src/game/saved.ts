import type { GameRecord } from '@roadbook/runtime';
import { storage } from '../base/storage';

/*
 * Each game has a key of its own, so that none takes another's place: `game:NAME` for the first that is saved under a
 * name, and `game:NAME@@ID` for the others. The first release moved what it could not read to `unreadable:game:NAME`.
 */

export const format = 1;

/** A game as it is kept in the browser. */
export interface SavedGame {
  format: typeof format;
  /** The fingerprint of what the element was asked to play. */
  setup: string;
  /** The query of the page's address, if the element is known by that address. */
  query?: string;
  /** No person has moved yet. */
  unplayed?: boolean;
  /** The length of the log each time that the record was saved in mid-game. */
  recordsTaken?: number[];
  /** When, in milliseconds since 1970. */
  saved: number;
  round: number;
  deciding: number | null;
  /** Only what a list shows has been checked. */
  record: GameRecord;
}

/** What is stored under one key. It lacks a game if it is damaged, or of a `newer` version. */
export interface Save {
  key: string;
  name: string;
  text: string;
  game?: SavedGame;
  newer?: boolean;
}

const nameOf = (key: string) => /^(?:unreadable:)?game:(.*?)(?:@@\w+)?$/s.exec(key)?.[1];

export const newKey = (name: string) =>
  `game:${name}${listSaves((other) => other === name).length ? `@@${Math.random().toString(36).slice(2)}` : ''}`;

export function readSave(key: string): Save | undefined {
  const text = storage.read(key);
  if (text === null) return undefined;
  const save = { key, name: nameOf(key)!, text };
  try {
    const game = JSON.parse(text) as SavedGame;
    if (game.format > format) return { ...save, newer: true };
    const { ruleset, players, actions } = game.record;
    if (!Array.isArray(game.recordsTaken)) delete game.recordsTaken;
    if (game.saved > 0 && ruleset.title && players.every(Boolean) && Array.isArray(actions)) return { ...save, game };
  } catch {
    // Damaged, and left as it is.
  }
  return save;
}

/** What is saved under the wanted names, the latest first. */
export const listSaves = (wanted: (name: string) => boolean): Save[] =>
  storage
    .keys()
    .filter((key) => nameOf(key) !== undefined && wanted(nameOf(key)!))
    .flatMap((key) => readSave(key) ?? [])
    .sort((a, b) => (b.game?.saved ?? 0) - (a.game?.saved ?? 0));

export const deleteSave = ({ key }: Save) => storage.remove(key);

/** Makes it the game that its name resumes. */
export const makeLatest = ({ key, game }: Save) =>
  game && storage.write(key, JSON.stringify({ ...game, saved: Date.now() }));
