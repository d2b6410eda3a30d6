import type { GameRecord } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';
import type { Session, SessionHost } from '../session/session';
import { TableElement } from '../table/table-element';
import { claimName } from './save-name';

/**
 * A game to play, at this screen or in an online room. The rules may stand inside it, in a
 * `<script type="text/roadbook">`.
 *
 * @element roadbook-game
 * @attr rules - A shipped game's name, or the URL of a rule file or of a compiled game's `.json`.
 * @attr set - Other values for settings and named numbers, such as `dice=1; toll=300`.
 * @attr seats - Who plays, in order: `human`, or the bots `random` (`easy`), `greedy` (`normal`) and `search` (`hard`).
 * @attr names - The players' names, separated by commas.
 * @attr seed - Any text. The same seed deals the same cards and rolls the same dice.
 * @attr save - The name under which the browser keeps this table's games, or `off` to keep nothing.
 * @attr src - The URL of a record to carry on from.
 * @attr server - The address of a Roadbook server's socket, for online play.
 * @attr room - The online room's name.
 * @attr timer - The seconds allowed for each decision, in an online room that this element creates.
 * @attr pace - How quickly bots and pieces move: `slow`, `normal`, `fast` or `instant`.
 * @attr tips - `off` hides the tips for a first game.
 * @attr lang - `en` or `de`. It may also stand on any ancestor.
 * @prop {Ruleset} ruleset - A compiled game, in place of `rules`.
 * @prop {GameRecord | string} record - A record, or its JSON, to carry on from.
 * @fires {CustomEvent<{ player: number, action: string }>} roadbook-action - A person or a bot has acted.
 * @fires {CustomEvent<{ result: Result, players: Player[] }>} roadbook-end - The game has just ended.
 * @fires {CustomEvent<{ message: string }>} roadbook-error - An attribute, a file or the server is at fault.
 * @csspart table - The whole table.
 * @csspart prompt - The line that says whose turn it is.
 * @csspart status - The strip with the round and the piles.
 * @csspart board - The box around the board.
 * @csspart controls - The dice and buttons.
 * @csspart hand - The cards or tiles on show.
 * @csspart dashboard - All the players' panels.
 * @csspart player - One player's panel.
 * @csspart panels - The log, the rules and the other tabs.
 * @csspart tip - A tip or a hint.
 * @csspart dialog - The menu, or a question.
 * @csspart result - The screen at the end of a game.
 * @csspart button - A button.
 * @csspart error - The message shown in place of the game.
 * @cssprop --roadbook-color-scheme - `light` or `dark`. It follows the system by default.
 * @cssprop --roadbook-paper - The background.
 * @cssprop --roadbook-surface - The background of panels and buttons.
 * @cssprop --roadbook-ink - Text.
 * @cssprop --roadbook-muted - Lesser text.
 * @cssprop --roadbook-line - Borders.
 * @cssprop --roadbook-accent - The focus ring and the main button.
 * @cssprop --roadbook-go - The button that ends a turn.
 * @cssprop --roadbook-radius - The rounding of corners.
 * @cssprop --roadbook-font - The font of text.
 * @cssprop --roadbook-heading-font - The font of headings.
 * @cssprop --roadbook-player-1 - The first player's colour, and so on up to 8.
 * @cssprop --roadbook-player-1-ink - Text on that colour.
 */
export class RoadbookGame extends TableElement {
  static override properties = {
    rules: {},
    set: {},
    seats: {},
    names: {},
    seed: {},
    save: {},
    src: {},
    server: {},
    room: {},
    timer: {},
    ruleset: { attribute: false },
    record: { attribute: false },
  };

  declare rules?: string | null;
  declare set?: string | null;
  declare seats?: string | null;
  declare names?: string | readonly string[] | null;
  declare seed?: string | null;
  declare save?: string | null;
  declare src?: string | null;
  declare server?: string | null;
  declare room?: string | null;
  declare timer?: string | null;
  declare ruleset?: Ruleset;
  declare record?: GameRecord | string;

  protected readonly loadsOn = Object.keys(RoadbookGame.properties);
  private saveName?: string;

  /** Starts another game with the same players. */
  async newGame(): Promise<void> {
    await this.frame?.session?.again?.();
  }

  /** The record of the game so far. It is null while the game is loading, and online until the game is over. */
  async getRecord(): Promise<GameRecord | null> {
    return (await this.frame?.session?.record?.()) ?? null;
  }

  // The name is claimed before anything is fetched, so that elements that look alike get theirs in the page's order.
  protected override load(signal: AbortSignal): Promise<void> {
    const here = `${location.pathname}#${this.id || [this.src ?? this.rules, this.seats, this.seed].join('|')}`;
    this.saveName = this.save === 'off' || this.room ? undefined : claimName(this.save || here, signal);
    return super.load(signal);
  }

  protected override async open(host: SessionHost, signal: AbortSignal): Promise<Session> {
    if (this.server || this.room) return (await import('./open-room')).openRoom(this, host, signal);
    return (await import('./open-local')).openLocal(this, this.saveName, host, signal);
  }
}
