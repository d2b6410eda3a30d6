/* What an engine's folder gives the shared code: all translation between its JSON and its core. */
import type { shared } from '@roadbook/core/haulage';
import type { EngineName, RulesetOf } from '@roadbook/ruleset';
import type { Code } from './codes';
import type { Address } from './core';
import type { RulesWriter } from './rules-writer';
import type { Choice, GameEvent, Position, View } from './shapes';
import type { Fact, Progress } from './types';

type Enums = 'Decision' | 'Effect' | 'Event' | 'Refusal' | 'Stage' | 'Trigger' | 'Value';

/** From the build: each engine's own enums, and the classes that are the same in all. */
export type CoreNames = Record<Enums, readonly string[]> & Omit<typeof shared, Enums>;

/** An entry of the core's log. `player` counts from 1, and `item` is UNKNOWN where the viewer may not know it. */
export interface Entry {
  type: string;
  player: number;
  item: number;
  amount: number;
  extra: number;
}

/** An engine's own part of a view or position. */
export type Table<E extends EngineName> = Omit<View<E>, keyof Progress | 'viewer' | 'actions'>;

export interface Codec<E extends EngineName> {
  /** An action's text follows from its code alone, whatever the position. */
  text(code: Code): string;
  /** May be lenient: a text counts only if its code prints the same. */
  code(text: string): Code | undefined;
  /** A legal action of that position, taken apart. */
  choice(code: Code, game: Address): Choice<E>;
  readTable(game: Address): Table<E>;
  /** One of the table's `players`, counted from 0. */
  readPlayer(game: Address, player: number): View<E>['players'][number];
  readSecrets(game: Address): Omit<Position<E>['secrets'], 'chance'>;
  /** Onto an empty position whose `Progress` is written. Refuses whatever the core could not safely play on. */
  write(game: Address, table: View<E> | Position<E>): void;
  /** `shared` gives the event of an entry that all engines have. */
  events(entries: Entry[], shared: (entry: Entry) => GameEvent<E> | undefined): GameEvent<E>[];
}

export interface Engine<E extends EngineName> {
  names: CoreNames;
  wasm(): Promise<Uint8Array<ArrayBuffer>>;
  /** The fact that a playout reports for an event of the log, with the entry's item and amount. */
  facts: Record<string, Fact | undefined>;
  /** Writes the rules into the core, and reads them again only once the core has prepared them. */
  install(ruleset: RulesetOf<E>, writer: RulesWriter): Codec<E>;
}
