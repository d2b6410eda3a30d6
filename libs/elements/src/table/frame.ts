import { Refused } from '@roadbook/runtime';
import { InputError } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { narratorFor, type Narrator } from '@roadbook/words/narrator';
import { tableWords } from './words';
import type { Scene, Session, SessionHost } from '../session/session';
import { Advice } from './advice';
import type { Dialogs } from './dialogs';
import { FocusKeeper } from './focus';
import type { Frame, GameTable } from './game-table';
import { gameModule } from './games';
import { layout } from './layout';
import { Messages } from './messages';
import { isPace, paces, type Pace } from './pace';
import { Panels } from './panels';
import { showActive } from './players';
import { preferences } from './preferences';
import { promptOf } from './prompt';
import { frameStyles } from './styles';
import type { TableElement } from './table-element';

/** Joins a session to its game's table, and holds the parts that both games share. */
export class TableFrame implements Frame, SessionHost {
  session?: Session;
  scene!: Scene;
  narrator!: Narrator;
  /** The game's own part, once it has loaded for the scene's rules and the element's language. */
  table?: GameTable;
  /** The result of a finished game once it has loaded, and whether it covers the board. */
  ending?: { content: unknown; shown: boolean };
  /** The pace chosen in the menu, which goes before the attribute. */
  chosenPace?: Pace;
  /** Once a dialog has been needed. */
  dialogs?: Dialogs;

  readonly messages = new Messages(this);
  readonly advice = new Advice(this);
  readonly panels = new Panels(this);
  readonly focus = new FocusKeeper(this);

  private setFor?: { rulebook: Scene['rulebook']; language: Language };
  private scrolledTo?: number;
  private dropStyles?: () => void;

  constructor(
    readonly element: TableElement,
    private readonly signal: AbortSignal,
  ) {
    element.adopt(frameStyles);
    signal.addEventListener('abort', () => {
      this.clearTable();
      this.messages.close();
      this.session?.close();
    });
  }

  get language() {
    return this.element.language;
  }

  get words() {
    return this.element.words;
  }

  get root() {
    return this.element.shadowRoot!;
  }

  get paceName(): Pace {
    const { pace } = this.element;
    return this.chosenPace ?? (isPace(pace) ? pace : (preferences().pace ?? 'normal'));
  }

  get pace() {
    return paces[this.paceName];
  }

  get still() {
    return !this.pace || matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  async attach(session: Session): Promise<void> {
    if (this.signal.aborted) return session.close();
    this.session = session;
    if (session.extras?.styles) this.element.adopt(session.extras.styles);
    await this.follow();
  }

  changed(): void {
    this.follow().catch((error: unknown) => this.fail(error));
  }

  acted(player: number, action: string): void {
    this.element.fire('roadbook-action', { player, action });
  }

  fail(error: unknown): void {
    if (!this.signal.aborted) this.element.fail(error);
  }

  readonly redraw = () => this.element.requestUpdate();
  readonly notify = (message: string) => this.messages.notify(message);
  readonly confirm = async (question: string, yes: string) => (await this.loadDialogs()).confirm(question, yes);

  readonly saveRecord = () => this.attempt(async () => (await import('./menu')).saveRecord(this));

  readonly nameOf = (player: number): string => {
    const { name } = this.scene.players[player - 1];
    return name === tableWords.en.player(player) ? this.words.player(player) : name;
  };

  readonly act = (action: string) => {
    // A second click may come before the table is drawn again, when the decision has already gone to someone else.
    if (this.scene.view.actions.includes(action)) void this.attempt(() => this.session!.act?.(action));
  };

  async loadDialogs(): Promise<Dialogs> {
    const { Dialogs } = await import('./dialogs');
    return (this.dialogs ??= new Dialogs(this));
  }

  moveOn(fresh: Scene['fresh'] = []): void {
    this.focus.moveOn();
    this.messages.announce(fresh, promptOf(this).join(' '));
    this.redraw();
  }

  whyNot(action: string): string | undefined {
    const { rulebook, view, ownView = view } = this.scene;
    if (view.actions.includes(action)) return undefined;
    if (view.deciding && !view.actions.length) return this.words.waitFor(this.nameOf(view.deciding));
    return this.narrator.refusal(rulebook.refusal(ownView, action) ?? 'notNow');
  }

  /** Does what the player asked for. If it is refused, says why, and the table stays as it was. */
  async attempt(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (error instanceof Refused) this.notify(this.narrator.refusal(error.code));
      else if (error instanceof InputError) this.notify(error.message);
      else this.fail(error);
    }
  }

  willDraw(): void {
    this.focus.note();
  }

  render(): unknown {
    return layout(this);
  }

  drawn(): void {
    if (!this.table || !this.root.querySelector('.stage')) return;
    this.table.drawn?.();
    this.focus.restore();
    if (this.scrolledTo !== this.scene.view.active) showActive(this);
    this.scrolledTo = this.scene.view.active;
  }

  /** Catches up with the session: sets the table anew if the rules or the language differ, then shows the scene. */
  private async follow(): Promise<void> {
    if (this.signal.aborted) return;
    this.redraw();
    const { language } = this;
    const scene = this.session?.scene;
    if (!scene) return this.clearTable();
    if (this.setFor?.rulebook !== scene.rulebook || this.setFor.language !== language) return this.setTable(scene);
    if (!this.table || scene === this.scene) return;

    const before = this.scene;
    this.scene = scene;
    this.table.changed();
    if (scene.view === before.view) return;
    this.advice.changed(before);
    this.moveOn(scene.fresh);
    const { result } = scene.view;
    if (result && !before.view.result && scene.fresh.length)
      this.element.fire('roadbook-end', { result, players: scene.players });
    await this.showEnding();
  }

  private async showEnding(): Promise<void> {
    const { view } = this.scene;
    if (!view.result) this.ending = undefined;
    if (!view.result || this.ending) return;
    const content = await (await import('./ending')).endingOf(this);
    if (this.scene.view.result) this.ending = { content, shown: true };
    this.redraw();
  }

  private async setTable(scene: Scene): Promise<void> {
    this.clearTable();
    const { rulebook } = (this.scene = scene);
    const setFor = (this.setFor = { rulebook, language: this.language });
    const [{ openTable }, narrator] = await Promise.all([
      gameModule(rulebook.ruleset.engine),
      narratorFor(rulebook.ruleset, this.language),
    ]);
    if (setFor !== this.setFor) return;
    this.narrator = narrator;
    const table = await openTable(this);
    if (setFor !== this.setFor) return table.close?.();
    this.table = table;
    this.dropStyles = this.element.adopt(table.styles);
    table.changed();
    await Promise.all([this.follow(), this.showEnding()]);
  }

  private clearTable(): void {
    this.table?.close?.();
    this.dropStyles?.();
    this.advice.close();
    this.panels.reset();
    this.table = this.ending = this.setFor = this.dropStyles = undefined;
  }
}
