import type { GameRecord } from '@roadbook/runtime';

/** Where `<roadbook-game save="site-…">` keeps a game. */
const prefix = 'roadbook:game:';
const ours = 'site-';
const finishedKept = 5;

export interface SavedGame {
  save: string;
  saved: number;
  round: number;
  deciding: number | null;
  record: GameRecord;
}

export const newSaveName = () => ours + Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

function read(key: string): SavedGame[] {
  try {
    const game = JSON.parse(localStorage.getItem(key)!) as SavedGame & { format: number };
    const sound =
      game.format === 1 && game.record.ruleset.title && Array.isArray(game.record.players) && game.saved > 0;
    return sound ? [{ ...game, save: key.slice(prefix.length) }] : [];
  } catch {
    return [];
  }
}

/** The games begun on this site in this browser, the latest first. */
export function savedGames(): SavedGame[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + ours));
    return keys.flatMap(read).sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

export const forgetGame = (save: string) => localStorage.removeItem(prefix + save);

/** A browser's storage is small, and unfinished games need it more. */
export function forgetOldFinishedGames(): void {
  for (const { save } of savedGames()
    .filter(({ record }) => record.result)
    .slice(finishedKept))
    forgetGame(save);
}
