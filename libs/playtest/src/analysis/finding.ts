import type { Estimate } from '../statistics/estimates';
import type { DeckName } from '../subjects';
import type { Unit, Voice } from './voice';

const tones = ['flaw', 'note', 'good'] as const;

export interface Finding {
  kind: string;
  tone: (typeof tones)[number];
  text: string;
  /** What it rests on, in words. */
  evidence: string;
  estimate?: Estimate;
  seat?: number;
  team?: number;
  card?: { deck: DeckName; id: string };
}

export function backedBy(estimate: Estimate, voice: Voice, unit?: Unit) {
  const range = voice.range(estimate, unit);
  return { estimate, evidence: range && voice.words.interval(range) };
}

export const worstFirst = (findings: Finding[]) =>
  findings.toSorted((a, b) => tones.indexOf(a.tone) - tones.indexOf(b.tone));
