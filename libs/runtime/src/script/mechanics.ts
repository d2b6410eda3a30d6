/* All of a position that only a game with mechanics has. A page with any other game never loads this. */
import { Scope as ScopeInCore, Scripted } from '@roadbook/core/shared';
import { InputError } from '@roadbook/ruleset';
import { capacityOf } from '@roadbook/ruleset/ir';
import type { Entry } from '../codec';
import { pack, upTo, whole, type Code } from '../codes';
import { NONE, type Address } from '../core';
import type { Choice, View } from '../shapes';
import { actionName, choiceOf, codeOf, priceOfAction, readPrompt, textOf } from './choices';
import { CounterCells } from './counters';
import { eventOf } from './events';
import type { ScriptLookup } from './lookup';
import { framesOf } from './state';
import { holderOf, isHidden, packCard, readThing } from './things';
import type { CardTarget, DeckSecrets, PlayerState, Price, Script, TableState } from './types';

type Written = TableState & { players: PlayerState[]; script: Script | null; secrets?: { decks?: DeckSecrets } };

/** The part of a binding that lists and names actions. */
interface Judge {
  table: Address;
  write(view: View): Address;
  codes(listed: Address): Code[];
  choice(code: Code): Choice;
}

/** In the order in which `writeScript` meets them. */
function hiddenAtHand(game: Address, player: number, lookup: ScriptLookup): (string | null)[] {
  const { core, rules } = lookup;
  const scopes = [core.struct(ScopeInCore, game + rules.scopeAt), ...framesOf(game, lookup)];
  return [...scopes.map(({ item }) => item), ...core.list(game + rules.pendingAt)]
    .filter((thing) => isHidden(thing) && holderOf(thing) === player + 1)
    .map((thing) => (readThing(thing, lookup) as CardTarget).card);
}

export class Mechanics {
  static readonly capacityOf = capacityOf;

  private readonly counters: CounterCells;
  private readonly ownDecks: { name: string; deck: number }[];

  constructor(private readonly lookup: ScriptLookup) {
    this.counters = new CounterCells(lookup);
    this.ownDecks = lookup.program.decks.flatMap(({ name, reshuffles }, deck) => (reshuffles ? { name, deck } : []));
  }

  text = (code: Code) => textOf(code, this.lookup);
  code = (text: string, legal: () => Code[]) => codeOf(text, legal, this.lookup);
  choice = (code: Code, game: Address) => choiceOf(code, game, this.lookup);
  event = (entry: Entry) => eventOf(entry, this.lookup);

  /** The price of each of the game's actions for the active player, by its name. */
  prices(game: Address): Map<string, Price[]> {
    const { actions, sources } = this.lookup.program;
    return new Map(actions.map(({ source }, action) => [sources[source], priceOfAction(game, action, this.lookup)]));
  }

  /** What the viewer could do now if no rule forbade it, each with the name of that rule. */
  forbidden(binding: Judge, view: View): (Choice & { rule: string })[] {
    const { core, rules, program } = this.lookup;
    const { forbidden } = rules;
    if (!view.actions.length || !forbidden) return [];
    const all = binding.codes(core.call.listIgnoringProhibitions(binding.write(view)));
    const legal = new Set(view.actions);
    rules.forbidden = 0;
    const choices = all.map((code) => binding.choice(code));
    rules.forbidden = forbidden;
    return choices.flatMap((choice, i) => {
      const rule = legal.has(choice.text)
        ? undefined
        : program.prohibitions[core.call.prohibition(binding.table, ...pack(all[i]))];
      return rule ? { ...choice, rule: program.sources[rule.source] } : [];
    });
  }

  private byDeck<State>(read: (deck: number) => State): { decks?: Record<string, State> } {
    return this.ownDecks.length
      ? { decks: Object.fromEntries(this.ownDecks.map(({ name, deck }) => [name, read(deck)])) }
      : {};
  }

  private usesAt = (game: Address, player: number) =>
    game + this.lookup.rules.usesAt + 4 * player * this.lookup.rules.actionCount;

  readTable(game: Address): TableState {
    const { core, rules, ruleset, program, decks, spaces } = this.lookup;
    const { players, lastRoundBy } = core.struct(Scripted, game);
    const stand = core.ints(game + rules.piecesAt, rules.pieceCount);
    return {
      ...this.counters.readTable(game, players),
      prompt: readPrompt(game, this.lookup),
      ...this.byDeck((deck) => ({
        pile: decks.list(game, deck, 'pileAt').length,
        refused: decks.list(game, deck, 'refusedAt').length,
        row: decks.list(game, deck, 'rowAt'),
        spent: decks.list(game, deck, 'spentAt'),
      })),
      ...(ruleset.pieces && {
        pieces: Object.fromEntries(ruleset.pieces.map(({ name }, i) => [name, spaces.name(stand[i])])),
      }),
      ...(lastRoundBy !== NONE && { lastRound: program.sources[lastRoundBy] }),
    };
  }

  readPlayer(game: Address, player: number): PlayerState {
    const { lookup } = this;
    const { core, rules, decks } = lookup;
    const { players, first } = core.struct(Scripted, game);
    const uses = core.ints(this.usesAt(game, player), rules.actionCount);
    const drawn = core.list(game + rules.drawnAt).filter((card) => holderOf(card) === player + 1);
    const atHand = hiddenAtHand(game, player, lookup);
    const isOwn = (card: { deck: string }) => this.ownDecks.some(({ name }) => name === card.deck);
    return {
      ...this.counters.readPlayer(game, player),
      ...(rules.teams > 0 && { team: (((player - first + players) % players) % rules.teams) + 1 }),
      ...(rules.score !== NONE && { score: core.call.scoreOf(game, player) }),
      ...(this.ownDecks.length > 0 && { cards: decks.held(game, player).filter(isOwn) }),
      ...(uses.length > 0 && {
        used: Object.fromEntries(uses.map((count, action) => [actionName(action, lookup), count])),
      }),
      ...(drawn.length > 0 && {
        drawn: drawn.map((card) => readThing(card, lookup) as CardTarget).map(({ deck, card }) => ({ deck, card })),
      }),
      ...(atHand.length > 0 && { atHand }),
    };
  }

  readSecrets(game: Address): { decks?: DeckSecrets } {
    const { decks } = this.lookup;
    return this.byDeck((deck) => ({
      pile: decks.list(game, deck, 'pileAt').reverse(),
      refused: decks.list(game, deck, 'refusedAt').reverse(),
    }));
  }

  write(game: Address, table: Written): void {
    const { lookup } = this;
    const { core, rules, ruleset, program, decks, spaces } = lookup;
    const { players } = table;
    this.counters.writeAll(game, table, players);
    for (const { name, deck } of this.ownDecks) {
      const elsewhere = players
        .flatMap(({ cards = [], drawn = [] }) => [...cards, ...drawn])
        .filter((card) => card.deck === name);
      decks.setLists(game, deck, { ...table.decks![name], ...table.secrets?.decks![name] }, elsewhere.length);
    }
    players.forEach(({ used = {} }, player) => {
      const counts = upTo(rules.actionCount).map((action) => actionName(action, lookup));
      core.setInts(
        this.usesAt(game, player),
        counts.map((name) => (Object.hasOwn(used, name) ? whole(used[name], 'A count of uses') : 0)),
      );
    });
    const drawn = players.flatMap(({ drawn = [] }, i) =>
      drawn.map((card) => packCard({ ...card, zone: 'drawn', holder: i + 1 }, true, players.length, lookup)),
    );
    const isKeeping = program.steps[core.struct(Scripted, game).question]?.effect === 'drawCards';
    if (isKeeping !== drawn.length > 0 || isKeeping !== !!table.script?.keeping)
      throw new InputError('The drawn cards do not fit the question.');
    core.setList(game + rules.drawnAt, drawn, 'drawn cards');
    core.setInts(game + rules.piecesAt, ruleset.pieces?.map(({ name }) => spaces.index(table.pieces![name])) ?? []);
    core.struct(Scripted, game).lastRoundBy =
      table.lastRound === undefined
        ? NONE
        : whole(program.sources.indexOf(table.lastRound), 'The rule of the last round');
  }
}
