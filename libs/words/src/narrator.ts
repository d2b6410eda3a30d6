import type { Choice, GameEvent, Refusal, Result, SharedEvent, SharedRefusal } from '@roadbook/runtime';
import type { EngineName, Ruleset, RulesetOf } from '@roadbook/ruleset';
import type { Language } from './section';
import { gameWords } from './game';
import type { GameNarrator, NameOf } from './game-narrator';

interface NarratorModule<E extends EngineName> {
  narrate(ruleset: RulesetOf<E>, language: Language): Promise<GameNarrator<E>>;
}

const modules: { [E in EngineName]: () => Promise<NarratorModule<E>> } = {
  haulage: () => import('./haulage'),
  race: () => import('./race'),
};

const moduleOf = <E extends EngineName>(engine: E): Promise<NarratorModule<E>> => modules[engine]();

/** Turns any event, refusal or action of one game into words. */
export interface Narrator {
  event(event: GameEvent<EngineName>, nameOf: NameOf): string;
  refusal(code: Refusal<EngineName>): string;
  action(choice: Choice<EngineName>): string;
  score(score: number): string;
  /** Who won, in a sentence. */
  result(result: Result, nameOf: NameOf): string;
}

export async function narratorFor(ruleset: Ruleset, language: Language): Promise<Narrator> {
  const [shared, game]: [typeof gameWords.en, GameNarrator<EngineName>] = await Promise.all([
    gameWords.in(language),
    moduleOf(ruleset.engine).then(({ narrate }) => narrate(ruleset, language)),
  ]);
  const isShared = (event: GameEvent<EngineName>): event is SharedEvent => event.type in shared.events;
  const isSharedCode = (code: string): code is SharedRefusal => Object.hasOwn(shared.refusals, code);
  return {
    event: (event, nameOf) =>
      isShared(event) ? shared.events[event.type](nameOf(event.player), event as never) : game.event(event, nameOf),
    refusal: (code) => (isSharedCode(code) ? shared.refusals[code] : game.refusal(code)),
    action: game.action,
    score: game.score,
    result: ({ winners, seats }, nameOf) => shared.winners(winners.map((seat) => nameOf(seats[seat - 1].player))),
  };
}
