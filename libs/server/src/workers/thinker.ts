import { randomSeed, Rulebook, type Bot, type View } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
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
  const rulebook = rulebooks.get(hash) ?? (await Rulebook.open(parseRuleset(JSON.parse(json))));
  rulebooks.delete(hash);
  rulebooks.set(hash, rulebook);
  if (rulebooks.size > mostRulebooks) {
    const [[oldest, unused]] = rulebooks;
    rulebooks.delete(oldest);
    unused.close();
  }
  return rulebook.think(view, { bot, seed: randomSeed(), deadline });
});
