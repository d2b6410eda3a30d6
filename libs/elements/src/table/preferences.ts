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

function readStored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(storage.read(key)!) as object) };
  } catch {
    // Damaged preferences are no preferences.
    return {};
  }
}

function parsePreferences(stored: Record<string, unknown>): Preferences {
  return {
    pinned: stored.pinned !== false,
    tips: stored.tips !== false,
    seenTips: Array.isArray(stored.seenTips) ? stored.seenTips.map(String) : [],
    pace: isPace(stored.pace) ? stored.pace : undefined,
  };
}

let current: Preferences | undefined;

export const preferences = (): Preferences => (current ??= parsePreferences(readStored()));

export function prefer(change: Partial<Preferences>): void {
  current = { ...preferences(), ...change };
  // Only the change is written, so that another tab's choices stay. So do those of a newer version.
  const stored = readStored();
  if (!(Number(stored.format) > format)) storage.write(key, JSON.stringify({ format, ...stored, ...change }));
}
