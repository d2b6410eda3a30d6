/* All that the sources of one import have given, and its rule text. */
import { nameKey, quote, writeName } from '@roadbook/lang/text';
import { copiesOf, limits, type Ruleset } from '@roadbook/ruleset';
import type { Statement } from './deck';
import { BoardDraft } from './haulage/board';
import { writeContracts, type ContractDraft } from './haulage/contracts';
import { noteStrangers, settingsFor, starterContracts } from './haulage/game';
import { Kinds } from './kinds';
import { refuse, type Note } from './prose';

/** The game that an import adds to. */
export interface Host {
  ruleset: Ruleset;
  /** Those of `pays` and `bids` that its deck of contracts has. */
  formulas: readonly string[];
}

const block = (opening: string, lines: string[]) =>
  lines.length ? [[`${opening} {`, ...lines.map((line) => line && `  ${line}`), '}\n'].join('\n')] : [];

export class Draft {
  readonly kinds: Kinds;
  readonly board: BoardDraft;
  readonly contracts: ContractDraft[] = [];
  /** Of the contracts' payouts. */
  currency?: string;
  /** By the key of their names. */
  private readonly decks = new Map<string, { name: string; shows?: number; lines: string[] }>();

  constructor(private readonly host?: Host) {
    const ruleset = host?.ruleset;
    this.kinds = new Kinds(ruleset?.kinds?.map(({ name }) => name));
    this.board = new BoardDraft(this.kinds, ruleset?.engine === 'haulage' ? ruleset.board : undefined);
  }

  addStatement({ deck: name, shows, text }: Statement & { deck: string }): void {
    const deck = this.decks.get(nameKey(name)) ?? { name, lines: [] };
    if (shows && deck.shows && shows !== deck.shows) refuse((say) => say.twoRows(name, deck.shows!, shows));
    deck.shows ||= shows;
    deck.lines.push(text);
    this.decks.set(nameKey(name), deck);
  }

  private checkEngine(whole: boolean): void {
    const { board, contracts, decks } = this;
    const engine = whole ? 'haulage' : this.host?.ruleset.engine;
    const ofHaulage = board.places.size || contracts.length || decks.has('trailers') || decks.has('events');
    if (engine === 'haulage' ? decks.has('tiles') : engine && ofHaulage) refuse((say) => say.tilesInHaulage);
  }

  private contractsFor(whole: boolean, note: Note): ContractDraft[] {
    const { board, host } = this;
    if (whole && !this.contracts.length) return starterContracts(board, note);
    const contracts = this.contracts.map((card) => ({
      ...card,
      from: board.nameOf(card.from),
      to: board.nameOf(card.to),
    }));
    const count = copiesOf(contracts);
    if (count > limits.cards) refuse((say) => say.tooManyCards(limits.cards));
    if (count) note((say) => say.contracts(count, Boolean(host)));
    if (whole || host) noteStrangers(board, contracts, note);
    return contracts;
  }

  /** Roads and contracts together make a whole game, unless they are for a game that there is. */
  write(title: string | undefined, note: Note): { text: string; whole: boolean } {
    const { board, decks, kinds, host, currency } = this;
    const whole = !host && (title !== undefined || (board.links.length > 0 && this.contracts.length > 0));
    this.checkEngine(whole);
    const boardLines = board.write(note);
    const contracts = this.contractsFor(whole, note);
    if (currency && currency !== host?.ruleset.look?.currency) note((say) => say.currency(currency, whole));
    const text = [
      ...(whole
        ? [`game ${quote(title ?? 'My game')} plays haulage\n`, ...block('settings', settingsFor(contracts))]
        : []),
      ...block('look', whole && currency ? [`currency: ${quote(currency)}`] : []),
      ...block('board', boardLines),
      ...block('deck contracts', writeContracts(contracts, whole, host?.formulas)),
      ...[...decks.values()].flatMap(({ name, shows, lines }) =>
        block(`deck ${writeName(name)}${shows ? ` shows ${shows}` : ''}`, lines),
      ),
      ...(kinds.added.length ? [kinds.added.map((name) => `kind ${writeName(name)}\n`).join('')] : []),
    ].join('\n');
    if (!text) refuse((say) => (host && board.places.size ? say.nothingNew : say.nothingLeft));
    if (new TextEncoder().encode(text).length > limits.sourceBytes)
      refuse((say) => say.tooMuchText(limits.sourceBytes / 2 ** 20));
    return { text, whole };
  }
}
