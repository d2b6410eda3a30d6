import type { Box, Point } from '@roadbook/art';
import type { Choice, Price, Prompt, ScriptChoice, View } from '@roadbook/runtime';
import type { EngineName, OwnCard, Ruleset } from '@roadbook/ruleset';
import { mechanicsWords, type MechanicsWords } from '@roadbook/words/mechanics';
import type { Frame } from '../game-table';
import { mechanicsTableWords, type MechanicsTableWords } from './words';

export type AnyChoice = Choice<EngineName>;
export type Answer = Extract<ScriptChoice, { type: 'choose' }>;

/** The window that the player has opened. */
export type Opened = { cardsOf: number } | { row: string } | { actions: true };

/** What an engine's table supplies to the parts that both engines share. */
export interface EngineParts {
  /** The board, in its own units. */
  box: Box;
  /** Pixels to a unit at which a finger can pick a place. */
  fingerZoom: number;
  /** Where a place or a space lies. */
  pointOf(place: string): Point;
  /** Where a choice of the engine's own leads, if the engine's table does not mark it. */
  placeOf?(choice: AnyChoice): string | undefined;
  /** Where a forbidden choice would lead, if that is worth marking now. */
  forbiddenPlaceOf(choice: AnyChoice): string | undefined;
  /** The face of a card or tile of the engine's own decks. */
  face(deck: string, card: string): unknown;
  /** What the player can do now, where the engine's table does not know. */
  task(): string | undefined;
  /** What stands before the answers to a question, such as the dice. */
  beforeAnswers?(): unknown;
  /** What an answer looks like, if it is more than its name. */
  pictureOf?(answer: Answer): unknown;
  /** Whether the player has opened a window of the engine's table, and a way to close it. */
  hasWindow?(): boolean;
  closeWindow?(): void;
}

/** What every part of the mechanics draws from: the scene, and what the player is in the middle of choosing. */
export class Mechanics {
  opened?: Opened;
  /** A place that several answers lead to. */
  fork?: string;
  /** Which of the numbers on offer is set, from 0. */
  numberAt = 0;
  /** The action that a hint points to. */
  suggested?: string;
  /** What rules forbid now, and the price of each action. */
  forbidden: (AnyChoice & { rule: string })[] = [];
  prices = new Map<string, Price[]>();

  private seen?: View<EngineName>;

  private constructor(
    readonly frame: Frame,
    readonly engine: EngineParts,
    readonly words: MechanicsTableWords,
    readonly rules: MechanicsWords,
  ) {}

  static async open(frame: Frame<'haulage'> | Frame<'race'>, engine: EngineParts): Promise<Mechanics> {
    const { language, scene } = frame;
    const { ruleset } = scene.rulebook;
    const words = [mechanicsTableWords.in(language, ruleset), mechanicsWords(ruleset, language)] as const;
    return new Mechanics(frame as Frame, engine, ...(await Promise.all(words)));
  }

  get ruleset(): Ruleset {
    return this.frame.scene.rulebook.ruleset;
  }

  get view(): View<EngineName> {
    return this.frame.scene.view;
  }

  /** The question, if it is to be answered at this screen. */
  get prompt(): Prompt | null {
    return this.view.actions.length ? this.view.prompt : null;
  }

  /** The name of the player whose rule asks, if that is not the one who is asked. */
  get asker(): string | undefined {
    const { prompt, deciding } = this.view;
    return prompt?.by && prompt.by !== deciding ? this.frame.nameOf(prompt.by) : undefined;
  }

  /** The legal answers that name a thing of this sort. */
  answers<Key extends 'player' | 'place' | 'deck' | 'die' | 'number'>(key: Key) {
    type Naming = Answer & { target: Extract<Answer['target'], Record<Key, unknown>> };
    return this.frame.choices.filter((it): it is Naming => it.type === 'choose' && !!it.target && key in it.target);
  }

  /** A card of the designer's own decks. */
  card(deck: string, id: string | null): OwnCard | undefined {
    return this.ruleset.decks?.find(({ name }) => name === deck)?.cards.find((card) => card.id === id);
  }

  nameOf(choice: AnyChoice): string {
    return this.frame.narrator.action(choice, this.frame.nameOf);
  }

  /** The rule that forbids the first of these, in words. */
  whyForbidden(matches: (choice: AnyChoice) => boolean): string | undefined {
    const choice = this.forbidden.find(matches);
    return choice && this.frame.narrator.refusal('forbidden', choice.rule);
  }

  /** Takes in a new scene. A window stays open only while others play. */
  changed(): void {
    const { view, seen } = this;
    const { rulebook, handOver } = this.frame.scene;
    if (view === seen) return;
    this.seen = view;
    if (seen?.actions.length || view.actions.length || view.result || handOver || view.viewer !== seen?.viewer)
      this.opened = undefined;
    this.fork = this.suggested = undefined;
    this.numberAt = 0;
    this.forbidden = rulebook.forbidden(view);
    this.prices = view.round && view.viewer === view.active && !view.result ? rulebook.prices(view) : new Map();
  }

  isOpen(window: Opened): boolean {
    return !this.engine.hasWindow?.() && JSON.stringify(window) === JSON.stringify(this.opened);
  }

  toggle(window?: Opened): void {
    this.opened = window && this.isOpen(window) ? undefined : window;
    this.engine.closeWindow?.();
    if (this.opened) this.frame.redraw();
    else this.frame.moveOn();
  }
}
