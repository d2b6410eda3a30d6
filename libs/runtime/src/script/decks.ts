import { Deck, HeldCard as HeldInCore, type Program as ProgramLayout } from '@roadbook/core/shared';
import { InputError, limits } from '@roadbook/ruleset';
import type { Inventory, Program } from '@roadbook/ruleset/ir';
import { Names, whole } from '../codes';
import { UNKNOWN, checkRoom, type Address, type Core, type Struct } from '../core';
import type { CardName, HeldCard } from './types';

export interface Source {
  core: Core;
  program: Program;
  inventory: Inventory;
}

/** Finds and names the cards of every deck but the engine's stock. */
export class Decks {
  readonly names: Names;
  private readonly cards: Names[];

  constructor(
    private readonly source: Source,
    private readonly rules: Struct<typeof ProgramLayout>,
  ) {
    const { decks, cards } = source.program;
    this.names = new Names(
      decks.map(({ name }) => name),
      'deck',
    );
    this.cards = decks.map(
      (_, deck) =>
        new Names(
          cards.filter((card) => card.deck === deck).map(({ id }) => id),
          'card',
        ),
    );
  }

  readonly id = (card: number): string | null => this.source.program.cards[card]?.id ?? null;

  /** `null` is a card that the viewer may not know. */
  index({ deck, card }: CardName): number {
    const index = this.names.index(deck);
    return card === null ? UNKNOWN : this.source.program.decks[index].firstCard + this.cards[index].index(card);
  }

  list(game: Address, deck: number, part: 'pileAt' | 'refusedAt' | 'rowAt' | 'spentAt'): string[] {
    return this.source.core.list(this.addressOf(game, deck, part)).map(this.id) as string[];
  }

  /** `pile` is top first, and in a view only its size. `elsewhere` counts the deck's cards that are held or being drawn. */
  setLists(
    game: Address,
    deck: number,
    lists: Record<'pile' | 'refused', string[] | number> & Record<'row' | 'spent', string[]>,
    elsewhere: number,
  ): void {
    const name = this.names.name(deck);
    const cardsOf = (list: string[] | number) =>
      typeof list === 'number'
        ? Array<number>(whole(list, 'The size of a pile', 0, limits.cards)).fill(UNKNOWN)
        : list.map((card) => this.index({ deck: name, card: card ?? '' }));
    const [pile, refused, row, spent] = [lists.pile, lists.refused, lists.row, lists.spent].map(cardsOf);
    const copies = this.source.program.cards.reduce((sum, card) => sum + (card.deck === deck ? card.count : 0), 0);
    checkRoom(
      pile.length + refused.length + row.length + spent.length + elsewhere,
      copies,
      `cards of the deck ${name}`,
    );
    const parts = { pileAt: pile.reverse(), refusedAt: refused.reverse(), rowAt: row, spentAt: spent };
    for (const [part, cards] of Object.entries(parts))
      this.source.core.setList(this.addressOf(game, deck, part as 'rowAt'), cards, 'cards');
  }

  held(game: Address, player: number): HeldCard[] {
    const hand = this.source.core.hand(HeldInCore, game + this.rules.heldCardsAt, player);
    return hand.map(({ card, deck, open }) => ({ deck: this.names.name(deck), card: this.id(card), open: !!open }));
  }

  /** `knows` says whether the cards of that player must all be named. */
  setHeld(game: Address, hands: HeldCard[][], knows: (player: number) => boolean): void {
    const held = hands.map((hand, player) =>
      hand.map((card) => {
        if (card.card === null && (card.open || knows(player)))
          throw new InputError('A card of this position has no name.');
        return { card: this.index(card), deck: this.names.index(card.deck), open: Number(!!card.open) };
      }),
    );
    this.source.core.setHands(HeldInCore, game + this.rules.heldCardsAt, held, 'cards in hand');
  }

  private addressOf(game: Address, deck: number, part: (typeof Deck)[number]): Address {
    return game + this.source.core.struct(Deck, this.rules.decks, deck)[part];
  }
}
