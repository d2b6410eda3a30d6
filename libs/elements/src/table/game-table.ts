import type { Choice } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import type { Narrator } from '@roadbook/words/narrator';
import type { TableWords } from './words';
import type { CSSResult } from 'lit';
import type { Panel, Scene } from '../session/session';

/** What the shared frame gives to a game's table. */
export interface Frame<E extends EngineName = EngineName> {
  readonly scene: Scene<E>;
  /** The view's legal actions, taken apart. Controls take these, and build no action's text. */
  readonly choices: Choice<E>[];
  readonly language: Language;
  readonly words: TableWords;
  readonly narrator: Narrator;
  /** The shadow root that everything is drawn in. */
  readonly root: ShadowRoot;
  /** True under reduced motion or `pace="instant"`: draw the outcome, and animate nothing. */
  readonly still: boolean;
  /** What the length of an animation is multiplied by. Bots wait `stepTime` times this for each step of a `route`. */
  readonly pace: number;
  nameOf(player: number): string;
  act(action: string): void;
  /** Why the action is not legal now, as a sentence; undefined if it is. */
  whyNot(action: string): string | undefined;
  /** A passing message, which is also read out. */
  notify(message: string): void;
  /** Asks a question in a dialog; `yes` is the label of the button that agrees. */
  confirm(question: string, yes: string): Promise<boolean>;
  redraw(): void;
  /** Redraws after a choice that is not yet an action: announces the new task, and takes the focus to `data-next`. */
  moveOn(): void;
}

/** How a finished game came out, in its own terms. */
export interface Outcome {
  /** Best first, by what decides this game. */
  ranking: { player: number; text: string }[];
  /** Why the winner won, unless that was the doing of a house rule or a card. */
  reason?: string;
  /** Each player's last standing, as the `turn` event measures it, and such an amount in words. */
  standings: number[];
  inWords(amount: number): string;
  /** What the chart of the standings is called, if they are not the engine's usual ones. */
  chartTitle?: string;
  /** Nobody played against anyone, so nobody led. */
  uncontested?: boolean;
}

/** Something that a first game should be told, once. */
export interface Tip {
  id: string;
  text: string;
}

/**
 * One game's part of the table. It lives as long as the rules and the language stay the same, and keeps what the
 * player is in the middle of choosing. Methods that return `unknown` return what Lit can render.
 *
 * At each decision the frame moves the focus to the first control marked `data-next`: mark what `task` asks for.
 */
export interface GameTable {
  styles: CSSResult;
  /** The types of action that it has controls for. The frame gives a plain button to every other legal action. */
  handles: readonly Choice<EngineName>['type'][];
  /** The frame has a new scene, and is about to draw it. */
  changed(): void;
  /** The frame has been drawn: the time to start animations. */
  drawn?(): void;
  /** What the deciding player can do now, as a sentence to them. Asked only when the view has actions. */
  task(): string;
  /** Tips that fit this moment, best first. The frame shows the first that has not been seen. */
  tips(): Tip[];
  /** The strip above the board: piles and supplies. The frame puts the round before it. */
  status(): unknown;
  /** Fills a positioned box. */
  board(): unknown;
  /** The viewer's own cards or tiles. */
  hand(): unknown;
  controls(): unknown;
  /** A window, which lies over the board on a large table and under it on a small one. */
  window?(): unknown;
  /** The inside of a player's panel, below the name. */
  player(player: number): unknown;
  /** The board in words, for the panel of that name. */
  explore(): unknown;
  /** Asked only when the game is over. */
  outcome(): Outcome;
  /** More tabs beside the log. */
  panels?(): Panel[];
  /** A better name for a legal action than the narrator's, where the view tells more. */
  describe?(action: string): string | undefined;
  /** A hint has come: show where this action is, without taking it. */
  suggest?(action: string): void;
  close?(): void;
}

/** What `haulage/index.ts` and `race/index.ts` export. */
export interface GameModule<E extends EngineName = EngineName> {
  openTable(frame: Frame<E>): Promise<GameTable>;
}
