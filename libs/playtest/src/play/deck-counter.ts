import { limits } from '@roadbook/ruleset';
import { note } from '../statistics/histogram';
import type { DeckCounts, Holders } from './tally';

const stride = limits.players + 1;

/** Keeps one deck's counts. Closing a game costs as much as the cards that it touched, however large the deck. */
export class DeckCounter {
  private game = 1;
  /** By card: the last game in which it was held, and used. */
  private readonly lastHeld: Int32Array;
  private readonly lastUsed: Int32Array;
  /** By card and player: the copies held in this game. */
  private readonly copies: Int32Array;
  /** The entries of `copies` that are not 0. */
  private readonly holdings: Int32Array;
  private holdingCount = 0;

  constructor(
    readonly deckCounts: DeckCounts,
    private readonly holders: Holders,
  ) {
    const cards = deckCounts.held.length;
    this.lastHeld = new Int32Array(cards);
    this.lastUsed = new Int32Array(cards);
    this.copies = new Int32Array(cards * stride);
    this.holdings = new Int32Array(cards * stride);
  }

  hold(card: number, player: number): void {
    const holding = card * stride + player;
    if (this.copies[holding]++ === 0) this.holdings[this.holdingCount++] = holding;
    if (this.lastHeld[card] !== this.game) this.deckCounts.gamesHeld[card]++;
    this.lastHeld[card] = this.game;
  }

  use(card: number): void {
    this.deckCounts.used[card]++;
    if (this.lastUsed[card] !== this.game) this.deckCounts.gamesUsed[card]++;
    this.lastUsed[card] = this.game;
  }

  /** `wins` is by player. */
  closeGame(game: number, wins: Int32Array): void {
    const { held, heldSquares, holderWins } = this.deckCounts;
    while (this.holdingCount > 0) {
      const holding = this.holdings[--this.holdingCount];
      const card = Math.floor(holding / stride);
      const copies = this.copies[holding];
      held[card] += copies;
      heldSquares[card] += copies * copies;
      holderWins[card] += copies * wins[holding % stride];
      note(this.holders[wins[holding % stride] ? 'won' : 'lost'], card, game);
      this.copies[holding] = 0;
    }
    this.game++;
  }
}
