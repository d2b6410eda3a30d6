import { Rulebook } from '@roadbook/runtime';
import type { Answer, Question } from './thinker';

let rulebook: Promise<Rulebook>;

onmessage = async ({ data: { rules, view, thinking } }: MessageEvent<Question>) => {
  if (rules) rulebook = Rulebook.open(rules.ruleset, rules.module);
  let answer: Answer = null;
  try {
    answer = (await rulebook).think(view, thinking);
  } finally {
    postMessage(answer);
  }
};
