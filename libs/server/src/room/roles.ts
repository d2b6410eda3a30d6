import { phaseOf, seatOf, type RoomState } from './state';

/** A room, and who is connected to it on any node. */
export interface Attendance {
  state: RoomState;
  isHere(key: string): boolean;
}

/** Who is host, in order of precedence. A named room's creator is only its first visitor, and ranks by their seat. */
export function hostOrder(state: RoomState): string[] {
  const players = state.seats.flatMap((seat) => (seat?.key && seat.away !== 'left' ? seat.key : []));
  if (!state.named) return [state.host, ...players];
  return players.length === 0 && !state.game ? [state.host] : players;
}

/** The role passes on while its holder is not connected, and comes back with them. */
export const hostOf = ({ state, isHere }: Attendance) => hostOrder(state).find(isHere);

/** Whether they may seat bots, start, and replace a player who is not connected. */
export function manages(attendance: Attendance, key: string): boolean {
  const { state, isHere } = attendance;
  const seated = seatOf(state, key) !== null;
  if (!state.named) return key === state.host || (seated && !isHere(state.host));
  return seated || (key === state.host && !state.game && state.previous === null);
}

/**
 * From when any visitor may clear a named room whose players are all gone. Null if it is no such room, or if a timer
 * will end its game.
 */
export function clearableAt({ state, isHere }: Attendance, desertedMs: number): number | null {
  const players = state.seats.flatMap((seat) => seat?.key ?? []);
  if (!state.named || players.some(isHere)) return null;
  if (phaseOf(state) === 'over') return 0;
  return players.length === 0 || (state.game && state.timer) ? null : state.activeAt + desertedMs;
}
