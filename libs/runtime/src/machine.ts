import { InputError, type EngineName, type Ruleset } from '@roadbook/ruleset';
import type { Codec, CoreNames, Engine } from './codec';
import { pack, unpack, type Code } from './codes';
import type { Address, Core, Struct } from './core';
import { ENTRY_WORDS } from './log';
import { writeChance, writeProgress } from './progress';
import { checkRevision } from './record';
import { RulesWriter } from './rules-writer';
import type { Position, Refusal, View } from './shapes';

export const MAX_SEED_LENGTH = 200;

/** One Ruleset inside the core, with the one position there that every call works on. */
export class Machine {
  readonly names: CoreNames;
  readonly address: Address;
  readonly rules: Struct<CoreNames['Rules']>;
  readonly codec: Codec<EngineName>;
  readonly stepCount: number;
  readonly table: Address;
  /** Room for a seed, or for a bot in each seat. */
  readonly buffer: Address;

  constructor(
    readonly core: Core,
    readonly engine: Engine<EngineName>,
    readonly ruleset: Ruleset,
  ) {
    const writer = new RulesWriter(core, engine.names, ruleset);
    this.names = engine.names;
    this.address = writer.address;
    this.rules = core.struct(this.names.Rules, this.address);
    this.codec = engine.install(ruleset, writer);
    writer.finish();
    this.stepCount = writer.stepCount;
    this.table = this.rules.table;
    this.buffer = core.call.allot(this.address, 2 * MAX_SEED_LENGTH);
  }

  /** The arguments that hand a seed to the core. Its `purpose` keeps the bots' generator apart from the dice. */
  seed(seed: string, purpose: 'game' | 'bots'): [Address, number] {
    if (typeof seed !== 'string' || seed.length > MAX_SEED_LENGTH) {
      throw new InputError(`A seed must be a text of ${MAX_SEED_LENGTH} characters at most.`);
    }
    const text = `${purpose} ${seed}`;
    const { words } = this.core;
    for (let i = 0; i < text.length; i++) words[(this.buffer >>> 2) + i] = text.charCodeAt(i);
    return [this.buffer, text.length];
  }

  checkPlayers(players: number): number {
    const { min, max } = this.ruleset.settings.players;
    if (Number.isInteger(players) && players >= min && players <= max) return players;
    throw new InputError(
      `${this.ruleset.title} is for ${min === max ? min : `${min} to ${max}`} players, not ${players}.`,
    );
  }

  start(players: number, seed: string, revision?: number): void {
    this.core.call.start(this.address, checkRevision(revision), this.checkPlayers(players), ...this.seed(seed, 'game'));
  }

  /** A position's words, in the core. */
  wordsAt(game = this.table): Int32Array {
    return this.core.words.subarray(game >>> 2, (game + this.rules.positionBytes) >>> 2);
  }

  write(table: View | Position): Address {
    this.core.call.clear(this.address);
    try {
      if (table.engine !== this.ruleset.engine) throw new InputError(`This is no position of ${this.ruleset.title}.`);
      writeProgress(this, this.table, table, this.checkPlayers(table.players.length));
      this.codec.write(this.table, table);
      if ('secrets' in table) writeChance(this, this.table, table.secrets.chance);
    } catch (cause) {
      throw cause instanceof InputError ? cause : new InputError('A part of this position is missing.', { cause });
    }
    this.core.call.restore(this.table);
    return this.table;
  }

  /** The actions in a `Scratch` of offers. */
  codes(offers: Address): Code[] {
    const words = this.core.scratch(offers, 2);
    const codes: Code[] = [];
    for (let at = 0; at < words.length; at += 2) codes.push(unpack(words[at], words[at + 1]));
    return codes;
  }

  legalCodes(): Code[] {
    return this.codes(this.core.call.legalActions(this.table));
  }

  /** The packed action, or why it is not legal. */
  judge(text: string): [number, number] | Refusal {
    const code = typeof text === 'string' ? this.codec.code(text) : undefined;
    const packed = code && pack(code);
    if (!packed || this.codec.text(unpack(...packed)) !== text) return 'unknownAction';
    return (this.names.Refusal[this.core.call.refusal(this.table, ...packed)] as Refusal | undefined) ?? packed;
  }

  drainLog(): Int32Array {
    return this.core.drain(this.core.call.events(), ENTRY_WORDS);
  }
}
