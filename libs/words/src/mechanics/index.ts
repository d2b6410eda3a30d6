/* The narration of counters, questions, own cards and teams, which loads only for a game that has them. */
import type { Ruleset } from '@roadbook/ruleset';
import type { CardName, Price, Thing } from '@roadbook/runtime';
import { gameWords } from '../game';
import type { NameOf, Narrator } from '../game-narrator';
import { route } from '../haulage/ids';
import { mechanicsWords } from '../rules/mechanics';
import { section, type Language } from '../section';
import { en } from './en';
import type { Names } from './phrases';

const narration = section(en, () => import('./de'));

export async function withMechanics(plain: Narrator, ruleset: Ruleset, language: Language): Promise<Narrator> {
  const [words, shared, rules] = await Promise.all([
    narration.in(language),
    gameWords.in(language),
    mechanicsWords(ruleset, language),
  ]);
  const card = ({ deck, card }: CardName) =>
    card === null ? words.hidden(deck) : deck === 'contracts' ? route(card) : rules.quoted(card);
  const namesWith = (player: NameOf): Names => ({
    player,
    card,
    place: rules.place,
    number: rules.number,
    scopeOf: (counter) => ruleset.counters!.find(({ name }) => name === counter)!.for,
    price: (price: Price[]) => rules.price(price),
    thing(thing: Thing) {
      if ('deck' in thing) return card(thing);
      return 'player' in thing
        ? player(thing.player)
        : 'place' in thing
          ? rules.place(thing.place)
          : words.die(thing.die);
    },
  });
  const isOurs = <Table extends object>(table: Table, type: string): type is keyof Table & string => type in table;

  return {
    ...plain,
    event(event, nameOf) {
      const { type, player } = event;
      if (!isOurs(words.events, type)) return plain.event(event, nameOf);
      const tell: (who: string, event: never, names: Names) => string = words.events[type];
      return tell(player ? nameOf(player) : '', event as never, namesWith(nameOf));
    },
    refusal: (code, rule) =>
      code === 'forbidden' && rule ? `${rule}: ${rules.prohibitionNamed(rule)}` : plain.refusal(code),
    action(choice, nameOf = shared.player) {
      const { type } = choice;
      return isOurs(words.actions, type)
        ? words.actions[type](choice as never, namesWith(nameOf))
        : plain.action(choice);
    },
    score:
      ruleset.score === undefined || rules.scoreIsMoney
        ? plain.score
        : (score) => words.points(score, rules.number(score)),
    result(result, nameOf) {
      const { teams } = ruleset.settings;
      const winners = result.winners.map((seat) => result.seats[seat - 1]);
      if (!winners.length) return words.noWinner(result.seats.length);
      if (!teams || result.seats.length === 1) return plain.result(result, nameOf);
      if (teams === 1) return words.allWin;
      const won = [...new Set(winners.map(({ team }) => team!))].sort();
      return words.teamsWin(won, rules.list(winners.map(({ player }) => nameOf(player))));
    },
  };
}
