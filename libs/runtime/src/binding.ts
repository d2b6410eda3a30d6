import { Program, Scripted, SharedKind } from '@roadbook/core/shared';
import { InputError, type EngineName, type Ruleset } from '@roadbook/ruleset';
import type { Codec, Engine, Entry } from './codec';
import { pack, unpack, upTo, whole, type Code } from './codes';
import type { Address, Core, Struct } from './core';
import { ENTRY_WORDS, basicEvent } from './log';
import { readChance, readProgress, writeChance, writeProgress } from './progress';
import { checkRevision } from './record';
import { RulesWriter, type CoreNames } from './rules-writer';
import type { ScriptLookup } from './script/lookup';
import type { Mechanics } from './script/mechanics';
import { readScript, writeScript } from './script/state';
import type { Choice, GameEvent, Position, Refusal, View } from './shapes';
import type { Reason } from './types';

export const MAX_SEED_LENGTH = 200;

const PLAY = SharedKind.indexOf('play');

/** One Ruleset inside the core, with the one position there that every call works on. */
export class Binding {
  readonly names: CoreNames;
  readonly address: Address;
  readonly rules: Struct<typeof Program>;
  readonly codec: Codec<EngineName>;
  readonly lookup: ScriptLookup;
  readonly mechanics?: Mechanics;
  readonly table: Address;
  /** Room for a seed, or for a bot in each seat. */
  readonly buffer: Address;

  constructor(
    readonly core: Core,
    readonly engine: Engine<EngineName>,
    readonly ruleset: Ruleset,
    Writer = RulesWriter,
    mechanics?: typeof Mechanics,
  ) {
    const writer = new Writer(core, engine, ruleset, mechanics?.capacityOf);
    const { address, program, inventory, decks } = writer;
    this.names = engine.names;
    this.address = address;
    this.rules = core.struct(Program, address);
    this.codec = engine.install(ruleset, writer);
    core.call.prepare(address);
    const { places, spaces, stock } = this.codec;
    this.lookup = { core, ruleset, rules: this.rules, program, inventory, decks, places, spaces, stock };
    this.mechanics = mechanics && new mechanics(this.lookup);
    this.table = this.rules.table;
    this.buffer = core.call.allot(address, 2 * MAX_SEED_LENGTH);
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

  /** Counted from 0. */
  readPlayer(game: Address, player: number): View['players'][number] {
    const [misses] = this.core.ints(game + this.rules.missesAt + 4 * player, 1);
    return Object.assign(
      this.codec.readPlayer(game, player),
      { misses },
      this.mechanics?.readPlayer(game, player) ?? { counters: {} },
    ) as View['players'][number];
  }

  /** All that a view and a position have in common. */
  readTable(game: Address): Omit<View, 'viewer' | 'actions'> {
    const players = upTo(this.core.struct(Scripted, game).players).map((player) => this.readPlayer(game, player));
    const own = { players, script: readScript(game, this.lookup) };
    const mechanics = this.mechanics?.readTable(game) ?? { counters: {}, places: {}, prompt: null };
    return Object.assign(
      this.codec.readTable(game),
      readProgress(this.lookup, this.names, game),
      own,
      mechanics,
    ) as View;
  }

  readPosition(): Position {
    const { codec, table } = this;
    const secrets = {
      ...codec.readSecrets(table),
      ...this.mechanics?.readSecrets(table),
      chance: readChance(this.lookup, table),
    };
    return { ...this.readTable(table), secrets } as Position;
  }

  write(table: View | Position): Address {
    const { core, lookup, codec, table: game } = this;
    core.call.clear(this.address);
    try {
      if (table.engine !== this.ruleset.engine) throw new InputError(`This is no position of ${this.ruleset.title}.`);
      const players: View['players'][number][] = table.players;
      writeProgress(lookup, this.names, game, table, this.checkPlayers(players.length));
      core.setInts(
        game + this.rules.missesAt,
        players.map(({ misses }) => whole(misses, 'The number of missed turns')),
      );
      const hands = players.map((player) => [...codec.heldCards(player), ...(player.cards ?? [])]);
      lookup.decks.setHeld(game, hands, (player) => 'secrets' in table || table.viewer === player + 1);
      if (table.script) writeScript(game, table.script, players, lookup);
      codec.write(game, table);
      this.mechanics?.write(game, table);
      if ('secrets' in table) writeChance(lookup, game, table.secrets.chance);
    } catch (cause) {
      throw cause instanceof InputError ? cause : new InputError('A part of this position is missing.', { cause });
    }
    core.call.restore(game);
    return game;
  }

  /** Those of a `Scratch` of listed actions. */
  codes(listed: Address): Code[] {
    const words = this.core.scratch(listed, 2);
    const codes: Code[] = [];
    for (let at = 0; at < words.length; at += 2) codes.push(unpack(words[at], words[at + 1]));
    return codes;
  }

  legalCodes(): Code[] {
    return this.codes(this.core.call.listLegal(this.table));
  }

  /** An action's text in the position on the table. */
  text(code: Code): string {
    if (code.kind >= SharedKind.length) return this.codec.text(code, this.table);
    return code.kind === PLAY ? `play ${this.lookup.decks.id(code.item)}` : this.mechanics!.text(code);
  }

  /** The actions must be listed. */
  choice(code: Code): Choice {
    if (code.kind >= SharedKind.length) return this.codec.choice(code, this.table);
    if (code.kind !== PLAY) return this.mechanics!.choice(code, this.table);
    const { cards, decks } = this.lookup.program;
    return { text: this.text(code), type: 'play', deck: decks[cards[code.item].deck].name, card: cards[code.item].id };
  }

  private code(text: string): Code | undefined {
    if (text.startsWith('play ')) {
      const named = this.lookup.program.cards.flatMap(({ id, timing }, item) =>
        id === text.slice(5) ? { item, timing } : [],
      );
      const card = named.find(({ timing }) => timing === 'keep') ?? named[0];
      return card && { kind: PLAY, detail: 0, item: card.item, extra: 0 };
    }
    const shared = this.mechanics?.code(text, () => this.legalCodes());
    const own = shared ? undefined : this.codec.code(text, this.table);
    return shared ?? (own && this.codec.text(unpack(...pack(own)), this.table) === text ? own : undefined);
  }

  /** The packed action, which may then be played, or why it is not legal. */
  judge(text: string): [number, number] | Reason<Refusal> {
    const { core, table, lookup } = this;
    const action = typeof text === 'string' ? this.code(text) : undefined;
    if (!action) return { code: 'unknownAction' };
    const packed = pack(action);
    const code = this.names.Refusal[core.call.refusal(table, ...packed)] as Refusal | undefined;
    if (code !== 'forbidden') return code ? { code } : packed;
    const { prohibitions, sources } = lookup.program;
    return { code, rule: sources[prohibitions[core.call.prohibition(table, ...packed)].source] };
  }

  events(entries: Entry[]): GameEvent[] {
    return this.codec.events(
      entries,
      (entry) => basicEvent(entry, this.lookup.program.sources) ?? this.mechanics!.event(entry),
    );
  }

  drainLog(): Int32Array {
    return this.core.drain(this.core.call.events(), ENTRY_WORDS);
  }
}
