import type { Counter } from '@roadbook/ruleset';
import type { CardName, Price, ScriptChoice, ScriptEvent, Thing } from '@roadbook/runtime';

/** The things that events and choices mention, in words. */
export interface Names {
  player(player: number): string;
  place(id: string): string;
  /** In German a hidden one is in the accusative. */
  card(card: CardName): string;
  thing(thing: Thing): string;
  number(value: number): string;
  price(price: Price[]): string;
  scopeOf(counter: string): Counter['for'];
}

export interface Narration {
  /** `who` is empty for an event that has no player. */
  events: {
    [Type in Exclude<ScriptEvent['type'], 'ruleFired' | 'gameEnded'>]: (
      who: string,
      event: ScriptEvent & { type: Type },
      names: Names,
    ) => string;
  };
  actions: {
    [Type in Exclude<ScriptChoice['type'], 'play'>]: (choice: ScriptChoice & { type: Type }, names: Names) => string;
  };
  hidden(deck: string): string;
  die(die: number): string;
  points(score: number, written: string): string;
  noWinner(players: number): string;
  allWin: string;
  teamsWin(teams: number[], members: string): string;
}

export const signed = (change: number, names: Names) => (change > 0 ? '+' : '') + names.number(change);

export const priced = (label: string, price: Price[], names: Names) =>
  price.length ? `${label} (${names.price(price)})` : label;
