import { browserStorage } from '@roadbook/storage';
import { isFiles } from '../files/drafts';
import type { Files } from '../files/store';

export interface Version {
  name: string;
  /** In milliseconds since 1970. No two versions of a game have the same. */
  kept: number;
  files: Files;
}

/** Each version has a key of its own, so that two tabs never overwrite each other's. */
const storageOf = (game: string) => browserStorage(`roadbook.studio.version.${game}.`);

/** The latest first. One that is damaged, or of a later format, is left as it is. */
export function listVersions(game: string): Version[] {
  const storage = storageOf(game);
  const read = (key: string): Version[] => {
    try {
      const { format, name, files } = JSON.parse(storage.read(key)!);
      return format === 1 && isFiles(files) ? [{ name: String(name), kept: Number(key), files }] : [];
    } catch {
      return [];
    }
  };
  return storage
    .keys()
    .flatMap(read)
    .sort((a, b) => b.kept - a.kept);
}

/** Gives false if the browser has no room. */
export function keepVersion(game: string, name: string, files: Files): boolean {
  const kept = Math.max(Date.now(), ...listVersions(game).map(({ kept }) => kept + 1));
  return storageOf(game).write(String(kept), JSON.stringify({ format: 1, name, files }));
}

export const deleteVersion = (game: string, { kept }: Version) => storageOf(game).remove(String(kept));

export const deleteVersions = (game: string) => storageOf(game).keys().forEach(storageOf(game).remove);
