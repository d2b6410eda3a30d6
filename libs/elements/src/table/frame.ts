import type { Scene, Session, SessionHost } from '../session/session';
import { attempt, whyNot } from './actions';
import type { Dialogs } from './dialogs';
import type { Frame } from './game-table';
import type { TableHost } from './host';
import { TableLoader } from './loader';
import { Messages } from './messages';
import { PaceSetting } from './pace-setting';
import { tableWords } from './words';

/** What draws a frame, and so must hear of its changes. */
export interface FrameObserver {
  /** The game's table has gone, or a new one has come. */
  tableChanged(): void;
  /** The scene has a view that differs from the one before. */
  viewChanged(before: Scene): void;
  /** The player has made a choice that is not yet an action. */
  movedOn(): void;
}

/** Joins a session to its game's table: it is the host of the one, and the frame of the other. */
export class TableFrame implements Frame, SessionHost {
  session?: Session;
  scene!: Scene;
  choices: Frame['choices'] = [];
  /** Once a dialog has been needed. */
  dialogs?: Dialogs;

  readonly messages: Messages = new Messages(this);
  readonly paceSetting: PaceSetting;
  private readonly loader: TableLoader = new TableLoader(this);

  constructor(
    readonly element: TableHost,
    private readonly observer: FrameObserver,
    private readonly signal: AbortSignal,
  ) {
    this.paceSetting = new PaceSetting(element);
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

  get table() {
    return this.loader.table;
  }

  get narrator() {
    return this.loader.narrator;
  }

  get pace() {
    return this.paceSetting.factor;
  }

  get still() {
    return this.paceSetting.still;
  }

  readonly redraw = () => this.element.requestUpdate();
  readonly moveOn = () => this.observer.movedOn();
  readonly notify = (message: string) => this.messages.notify(message);
  readonly confirm = async (question: string, yes: string) => (await this.loadDialogs()).confirm(question, yes);
  readonly whyNot = (action: string): string | undefined => whyNot(this, action);
  readonly attempt = (task: () => unknown): Promise<void> => attempt(this, task);

  readonly saveRecord = (): Promise<void> =>
    this.attempt(async () => (await import('./save-record')).saveRecord(this.session!, this));

  readonly nameOf = (player: number): string => {
    const { name } = this.scene.players[player - 1];
    return name === tableWords.en.player(player) ? this.words.player(player) : name;
  };

  readonly act = (action: string) => {
    // A control may be pressed before the table is drawn again, when the decision has already gone to someone else.
    if (this.scene.view.actions.includes(action)) void this.attempt(() => this.session!.act?.(action));
  };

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

  async loadDialogs(): Promise<Dialogs> {
    const { Dialogs } = await import('./dialogs');
    return (this.dialogs ??= new Dialogs(this.element));
  }

  /** Catches up with the session: loads a table anew if the rules or the language differ, then shows the scene. */
  private async follow(): Promise<void> {
    if (this.signal.aborted) return;
    this.redraw();
    const scene = this.session?.scene;
    if (!scene) return this.clearTable();
    if (!this.loader.isFor(scene.rulebook, this.language)) return this.loadTable(scene);
    if (!this.table || scene === this.scene) return;

    const before = this.scene;
    this.setScene(scene);
    this.table.changed();
    if (scene.view === before.view) return;
    this.observer.viewChanged(before);
    const { result } = scene.view;
    if (result && !before.view.result && scene.fresh.length)
      this.element.fire('roadbook-end', { result, players: scene.players });
  }

  private setScene(scene: Scene): void {
    if (scene.view !== this.scene?.view) this.choices = scene.rulebook.choices(scene.view);
    this.scene = scene;
  }

  private async loadTable(scene: Scene): Promise<void> {
    this.clearTable();
    this.setScene(scene);
    if (!(await this.loader.load())) return;
    this.observer.tableChanged();
    await this.follow();
  }

  private clearTable(): void {
    this.loader.clear();
    this.observer.tableChanged();
  }
}
