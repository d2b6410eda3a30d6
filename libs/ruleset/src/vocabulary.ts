import type { Setting } from './settings';

/** What a trigger brings along, and some values need: the drive just made, or the card at hand. */
export type Context = 'drive' | 'card';

export interface TriggerEntry {
  gives: readonly Context[];
  help: string;
}

export interface EffectEntry {
  /** As it is written: N stands for a number and CITY for a city's name. */
  form: string;
  help: string;
}

export interface ValueEntry {
  needs?: Context;
  help: string;
}

/** All that a rule file may say to one engine. */
export interface Vocabulary {
  settings: Record<string, Setting>;
  triggers: Record<string, TriggerEntry>;
  effects: Record<string, EffectEntry>;
  values: Record<string, ValueEntry>;
}

export const sharedEffects = {
  missTurns: { form: 'miss N turns', help: 'The player sits out that many turns. Missed turns add up.' },
  takeAnotherTurn: { form: 'take another turn', help: 'One more turn after this one. An extra turn grants no other.' },
  win: { form: 'win', help: 'The player wins, and the game ends at once.' },
} as const;

export const sharedValues = {
  round: { help: 'The round, counted from 1.' },
  seat: { help: "The player's place in the turn order, counted from 1." },
  players: { help: 'How many are playing.' },
  rank: { help: '1 plus the players strictly ahead, by money or by row.' },
  steps: { needs: 'drive', help: 'How many spaces or tiles the drive covered.' },
} as const;
