import type { Entry, Seat, Setup } from './entries';
import type { RoomState } from './state';

/** Opens the room for its next game, with those changes. */
export function reopened(state: RoomState, changes: Partial<Setup> & Pick<Setup, 'seats'>): Entry {
  const { rules, timer, listed, named, origin, asked, host, barred, chat, claims, usedClaims, game, seats } = state;
  const kept = { rules, timer, listed, named, origin, asked, host, barred, chat, claims, usedClaims };
  const players = () => (seats as Seat[]).map(({ name, bot }) => ({ name, bot }));
  const history = game
    ? { previous: state.base, last: { rules, players: players(), result: game.now.result } }
    : { previous: state.previous, last: state.last };
  return { type: 'opened', setup: { ...kept, ...history, step: state.step + 1, ...changes } };
}
