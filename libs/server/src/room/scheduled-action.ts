import type { Bot } from '@roadbook/runtime';
import type { Entry } from './entries';
import { decidingOf, type RoomState } from './state';

/** What the server does next by itself, and when: it adds an entry, or it asks a bot. */
export type ScheduledAction = { due: number } & ({ entry: Entry } | { bot: Bot; player: number });

/** Who plays for a person who is away. */
const standIn: Bot = 'greedy';

export function scheduledAction(state: RoomState, botPauseMs: number): ScheduledAction | null {
  const player = decidingOf(state);
  if (!player) return null;
  const action = answerGiven(state.game!.now.answers, state.ahead[player] ?? null);
  if (action) return { due: state.movedAt, entry: { type: 'acted', player, action, forSeat: true } };
  const { bot, away } = state.seats[player - 1]!;
  if (bot || away) return { due: state.movedAt + botPauseMs, bot: bot ?? standIn, player };
  return state.deadline ? { due: state.deadline, entry: { type: 'away', player, away: 'timer' } } : null;
}

/**
 * Bids and offers only. What may be done there follows from money and stations, which are public; to skip any other
 * decision with one answer would tell the table what a hand does not hold.
 */
function answerGiven(actions: string[] | undefined, upTo: number | null): string | undefined {
  if (!actions) return undefined;
  if (upTo === null && actions.length > 1) return undefined;
  for (let price = 1; price <= (upTo ?? 0); price++) if (actions.includes(`bid ${price}`)) return `bid ${price}`;
  return 'pass';
}
