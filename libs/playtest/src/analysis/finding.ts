import type { Habit } from '@roadbook/runtime';
import type { Estimate } from '../statistics/estimates';
import type { DeckName } from '../adapter';
import type { Unit, Formatter } from './formatter';

const tones = ['flaw', 'note', 'good'] as const;

export interface Finding {
  kind: string;
  tone: (typeof tones)[number];
  text: string;
  /** What it rests on, in words. */
  evidence: string;
  estimate?: Estimate;
  /** The name of the mechanism, action, counter or card that it is about. */
  subject?: string;
  /** The name of the measure that shows it. */
  measure?: string;
  /** A game that shows it, where the typical one may not. */
  game?: number;
  /** That of one player in that game. */
  habit?: Habit;
  /** Of a flaw: the game to replay, and the name of its record. */
  example?: { name: string; game: number };
  seat?: number;
  team?: number;
  card?: { deck: DeckName; id: string };
}

export function backedBy(estimate: Estimate, formatter: Formatter, unit?: Unit) {
  const range = formatter.range(estimate, unit);
  return { estimate, evidence: range && formatter.words.interval(range) };
}

export const worstFirst = (findings: Finding[]) =>
  findings.toSorted((a, b) => tones.indexOf(a.tone) - tones.indexOf(b.tone));
