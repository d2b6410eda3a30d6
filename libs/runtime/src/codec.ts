/* What an engine's folder gives the shared code: all translation between its JSON and its core. */
import type { EngineName, RulesetOf } from '@roadbook/ruleset';
import type { Code, Names } from './codes';
import type { Address } from './core';
import type { EngineCodes, RulesWriter } from './rules-writer';
import type { HeldCard, PlayerState } from './script/types';
import type { Choice, GameEvent, Position, View } from './shapes';
import type { Fact, Progress } from './types';

/** An entry of the core's log. `player` counts from 1 and is 0 for nobody. `hidden` is whether the viewer may not know `item`. */
export interface Entry {
  type: string;
  player: number;
  hidden: boolean;
  item: number;
  amount: number;
  extra: number;
}

/** An engine's own part of a view or position, and of each player in it. */
export type Table<E extends EngineName> = Omit<View<E>, keyof Progress | 'players' | 'viewer' | 'actions'>;
export type OwnPlayer<E extends EngineName> = Omit<View<E>['players'][number], keyof PlayerState | 'misses'>;

/** Between the core's numbers and the names in JSON. */
export type Naming = Pick<Names, 'name' | 'index'>;

export interface Codec<E extends EngineName> {
  /** The places of scripts, where pieces stand, and the cards of the engine's stock. */
  places: Naming;
  spaces: Naming;
  stock: Names;
  /** Of one of the engine's own kinds of action, in that position. */
  text(code: Code, game: Address): string;
  /** May be lenient: a text counts only if its code prints the same. */
  code(text: string, game: Address): Code | undefined;
  /** A legal action of that position, taken apart. */
  choice(code: Code, game: Address): Choice<E>;
  readTable(game: Address): Table<E>;
  /** Counted from 0. */
  readPlayer(game: Address, player: number): OwnPlayer<E>;
  readSecrets(game: Address): Omit<Position<E>['secrets'], 'chance' | 'decks'>;
  /** A player's cards of the decks that the engine lists itself. */
  heldCards(player: View<E>['players'][number]): HeldCard[];
  /** Onto an empty position whose `Progress` is written. Refuses whatever the core could not safely play on. */
  write(game: Address, table: View<E> | Position<E>): void;
  /** `shared` gives the event of an entry that the engine has no word of its own for. */
  events(entries: Entry[], shared: (entry: Entry) => GameEvent<E>): GameEvent<E>[];
}

/** A core as the build writes it: reordered, deflated, and then in base 64. */
export interface Wasm {
  deflated: string;
}

export interface Engine<E extends EngineName> extends EngineCodes<E> {
  wasm(whole: boolean): Promise<Wasm>;
  /** What a point of the score is worth to a bot, unless it learns better. */
  scoreWeight(ruleset: RulesetOf<E>): number;
  /** The fact that a playout reports for an event of the log, with the entry's item and amount. */
  facts: Record<string, Fact | undefined>;
  /** Writes the rules into the core, and reads them again only once the core has prepared them. */
  install(ruleset: RulesetOf<E>, writer: RulesWriter): Codec<E>;
}
