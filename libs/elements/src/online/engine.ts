import type { SvgNode } from '@roadbook/art';
import type { EngineName, Ruleset } from '@roadbook/ruleset';
import type { View } from '@roadbook/runtime';
import type { Language } from '@roadbook/words';
import type { OnlineWords } from './words';

export interface AheadControl<E extends EngineName> {
  ruleset: Extract<Ruleset, { engine: E }>;
  view: View<E>;
  words: OnlineWords;
  language: Language;
  /** The answer that stands. */
  ahead: number | null;
  answer(upTo: number | null): unknown;
}

/** What a room's screens must know of an engine. */
export interface OnlineEngine<E extends EngineName = EngineName> {
  cover(ruleset: Extract<Ruleset, { engine: E }>): Promise<SvgNode>;
  aheadControl(control: AheadControl<E>): unknown;
}
