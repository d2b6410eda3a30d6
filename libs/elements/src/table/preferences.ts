import { storage } from '../base/storage';
import { isPace, type Pace } from './pace';

/** How this browser's user likes their tables. */
export interface Preferences {
  pinned: boolean;
  tips: boolean;
  seenTips: string[];
  pace?: Pace;
}

const key = 'preferences';
const format = 1;

function parsePreferences(text: string | null): Preferences {
  let stored: Record<string, unknown> = {};
  try {
    stored = { ...(JSON.parse(text ?? '{}') as object) };
  } catch {
    // Damaged preferences are no preferences.
  }
  return {
    pinned: stored.pinned !== false,
    tips: stored.tips !== false,
    seenTips: Array.isArray(stored.seenTips) ? stored.seenTips.map(String) : [],
    pace: isPace(stored.pace) ? stored.pace : undefined,
  };
}

let current: Preferences | undefined;

export const preferences = (): Preferences => (current ??= parsePreferences(storage.read(key)));

export function prefer(change: Partial<Preferences>): void {
  current = { ...preferences(), ...change };
  storage.write(key, JSON.stringify({ format, ...current }));
}
