import type { GameEvent, SharedRefusal } from '@roadbook/runtime';
import { hasMechanics, type EngineName, type Ruleset, type RulesetOf } from '@roadbook/ruleset';
import { worded, type Language } from './section';
import { gameWords } from './game';
import type { CommonEvent } from './game/en';
import type { GameNarrator, Narrator } from './game-narrator';

export type { Narrator };

interface NarratorModule<E extends EngineName> {
  narrate(ruleset: RulesetOf<E>, language: Language): Promise<GameNarrator<E>>;
}

const modules: { [E in EngineName]: () => Promise<NarratorModule<E>> } = {
  haulage: () => import('./haulage'),
  race: () => import('./race'),
};

const moduleOf = <E extends EngineName>(engine: E): Promise<NarratorModule<E>> => modules[engine]();

export async function narratorFor(ruleset: Ruleset, language: Language): Promise<Narrator> {
  const [shared, game]: [typeof gameWords.en, GameNarrator<EngineName>] = await Promise.all([
    gameWords.in(language),
    moduleOf(ruleset.engine).then(({ narrate }) => narrate(ruleset, language)),
  ]);
  const isCommon = (event: GameEvent<EngineName>): event is CommonEvent => event.type in shared.events;
  const isSharedCode = (code: string): code is SharedRefusal => Object.hasOwn(shared.refusals, code);
  const narrator: Narrator = {
    event(event, nameOf) {
      if (isCommon(event)) return shared.events[event.type](event.player ? nameOf(event.player) : '', event as never);
      // `win` is the one basic effect that ends a game.
      return event.type === 'gameEnded' ? shared.endings.rule(event.rule) : game.event(event as never, nameOf);
    },
    refusal: (code) => (isSharedCode(code) ? shared.refusals[code] : game.refusal(code)),
    action: (choice) => (choice.type === 'play' ? shared.play(choice.card) : game.action(choice as never)),
    score: game.score,
    result: ({ winners, seats }, nameOf) => shared.winners(winners.map((seat) => nameOf(seats[seat - 1].player))),
    ending: ({ ending, rule }) => shared.endings[ending](rule!),
  };
  const whole =
    hasMechanics(ruleset) && (await (await import('./mechanics')).withMechanics(narrator, ruleset, language));
  return worded(whole || narrator, ruleset, language);
}
