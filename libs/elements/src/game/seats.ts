import type { Bot } from '@roadbook/runtime';
import { InputError, limits, type Ruleset } from '@roadbook/ruleset';
import { tableWords, type TableWords } from '../table/words';
import type { Player } from '../session/session';

const kinds = new Map<string, Bot | null>([['human', null]]);
for (const [bot, level] of Object.entries(tableWords.en.levels)) kinds.set(bot, bot as Bot).set(level, bot as Bot);

/** The bot in each seat of a `seats` attribute, or null for a person. */
export function parseSeats(seats: string, words: TableWords): (Bot | null)[] {
  return seats
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((seat) => {
      const kind = kinds.get(seat.toLowerCase());
      if (kind === undefined) throw new InputError(words.badSeat(seat));
      return kind;
    });
}

/** The seats for these rules. Without any given, one person meets as few bots as the rules allow, but at least one. */
export function seatsFor({ title, settings }: Ruleset, given: (Bot | null)[], words: TableWords): (Bot | null)[] {
  const { min, max } = settings.players;
  if (!given.length) return Array.from({ length: Math.min(max, Math.max(min, 2)) }, (_, i) => (i ? 'greedy' : null));
  if (given.length < min || given.length > max) throw new InputError(words.seatCount(title, min, max, given.length));
  return given;
}

/** Default names are kept in English, and a table shows them in its own language. */
export function named(players: Partial<Player>[], names?: string | readonly string[] | null): Player[] {
  const given = typeof names === 'string' ? names.split(',') : (names ?? []);
  return players.map(({ name, bot }, i) => ({
    name: given[i]?.trim().slice(0, limits.name) || name || tableWords.en[bot ? 'bot' : 'player'](i + 1),
    ...(bot && { bot }),
  }));
}
