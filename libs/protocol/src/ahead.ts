import type { View } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';

/** Whether the player may yet be asked to bid in this auction, or to take a discard in this turn. */
export function mayAnswerAhead(view: View<EngineName>, player: number): boolean {
  if (view.result) return false;
  if (view.engine === 'haulage') return view.auction !== null && !view.auction.passed.includes(player);
  return view.round > 0 && view.active !== player;
}
