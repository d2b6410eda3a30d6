import type { EngineName } from '@roadbook/ruleset';
import type { Bot, Rulebook, View } from '@roadbook/runtime';

export interface BotJob<Rules> {
  /** Jobs with one key have the same rules. */
  key: string;
  rules: Rules;
  view: View<EngineName>;
  thinking: { bot: Bot; seed: string; deadline: number };
}

const mostRulebooks = 32;

/** What a bot's worker does in a page: it answers a job with an action. */
export function botWork<Rules>(open: (rules: Rules) => Promise<Rulebook>) {
  /** The least recently used first. */
  const rulebooks = new Map<string, Rulebook>();
  return async ({ key, rules, view, thinking }: BotJob<Rules>): Promise<string> => {
    const rulebook = rulebooks.get(key) ?? (await open(rules));
    rulebooks.delete(key);
    rulebooks.set(key, rulebook);
    if (rulebooks.size > mostRulebooks) {
      const [[oldest, unused]] = rulebooks;
      rulebooks.delete(oldest);
      unused.close();
    }
    return rulebook.think(view, thinking);
  };
}
