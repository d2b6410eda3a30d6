import { randomSeed, Rulebook, type Bot, type View } from '@roadbook/runtime';
import type { EngineName, Ruleset } from '@roadbook/ruleset';
import { serveJobs } from './serve-jobs';

export interface ThinkJob {
  hash: string;
  json: string;
  view: View<EngineName>;
  bot: Bot;
  deadline: number;
}

/** The least recently used first. */
const rulebooks = new Map<string, Rulebook>();
const mostRulebooks = 32;

serveJobs(async ({ hash, json, view, bot, deadline }: ThinkJob) => {
  const rulebook = rulebooks.get(hash) ?? (await Rulebook.open(JSON.parse(json) as Ruleset));
  rulebooks.delete(hash);
  rulebooks.set(hash, rulebook);
  if (rulebooks.size > mostRulebooks) {
    const [[oldest, unused]] = rulebooks;
    rulebooks.delete(oldest);
    unused.close();
  }
  return rulebook.think(view, { bot, seed: randomSeed(), deadline });
});
