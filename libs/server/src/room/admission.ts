import { Declined } from '@roadbook/protocol';
import { belongs, type RoomState } from './state';

/** The sockets that one player may have in a room. */
const tabs = 8;

/** Refuses a spectator too many. A player always gets in, and this gives the connection that must make way, if one must. */
export function admit<Member extends { key: string }>(
  key: string,
  members: Member[],
  state: RoomState,
  spectators: number,
) {
  if (belongs(state, key)) {
    const own = members.filter((member) => member.key === key);
    // The oldest is most likely a connection that died unnoticed.
    return own.length >= tabs ? own[0] : undefined;
  }
  if (members.filter((member) => !belongs(state, member.key)).length >= spectators) throw new Declined('roomCrowded');
  return undefined;
}
