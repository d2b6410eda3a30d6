import type { ClaimOutcome } from '@roadbook/protocol';
import type { Entry } from './entries';
import { belongs, seatOf, type RoomState } from './state';

/** Moves to `to` whatever a claim stands for, once. A claim is one that a player has allowed, or their own key. */
export function claimEntry(state: RoomState, claim: string, to: string): Entry | null {
  const from = holderOf(state, claim);
  return from && from !== to && seatOf(state, to) === null ? { type: 'moved', from, to, claim } : null;
}

/** What came of a claim, once its entry, if it had one, is in the log. */
export function claimOutcome(state: RoomState, claim: string, to: string): ClaimOutcome {
  const from = holderOf(state, claim);
  if (from) return from === to ? 'moved' : 'seated';
  return belongs(state, to) ? 'moved' : 'used';
}

function holderOf(state: RoomState, claim: string): string | undefined {
  if (state.usedClaims.includes(claim)) return undefined;
  const key = state.claims.find((allowed) => allowed.claim === claim)?.key ?? claim;
  return belongs(state, key) ? key : undefined;
}
