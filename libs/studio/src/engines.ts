import type { EngineName, RulesetOf } from '@roadbook/ruleset';
import type { Drawing, TextLinks } from './drawing';
import type { Snippets } from './editor/snippets';
import { haulageSnippets } from './haulage/snippets';
import { raceSnippets } from './race/snippets';

/** What the studio asks of an engine. */
interface StudioEngine<E extends EngineName> {
  draw(ruleset: RulesetOf<E>, links: TextLinks): Promise<Drawing>;
  snippets(ruleset: RulesetOf<E>): Snippets;
}

const engines: { [E in EngineName]: StudioEngine<E> } = {
  haulage: { draw: async (...given) => (await import('./haulage/drawing')).draw(...given), snippets: haulageSnippets },
  race: { draw: async (...given) => (await import('./race/drawing')).draw(...given), snippets: raceSnippets },
};

export const engineOf = <E extends EngineName>({ engine }: { engine: E }): StudioEngine<E> => engines[engine];
