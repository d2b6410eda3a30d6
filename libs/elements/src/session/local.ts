import { randomSeed, type Game, type GameEvent, type GameRecord } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import { timeToFollow } from '../table/pace';
import type { LocalGame, Player, Scene, Session, SessionHost } from './session';
import { Thinker } from './thinker';

export interface LocalOptions {
  /** For every further game; without it, each gets its own. */
  seed?: string;
  /** Called whenever the game has changed. */
  keep(record: GameRecord, view: Scene['view'], recordsTaken: number[]): void;
}

/** A game at this screen, for any mix of people and bots. */
export class LocalSession implements Session {
  readonly hints = true;
  scene: Scene | null = null;

  private game!: Game;
  private players!: Player[];
  private thinker?: Thinker;
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;
  /** The person who has taken the screen over. They hold it only until someone else must decide. */
  private holder: number | null = null;
  private recordsTaken: number[] = [];

  constructor(
    protected readonly host: SessionHost,
    private readonly options: LocalOptions,
  ) {}

  /** Puts a game on the table in place of any other, and takes over its rulebook. */
  async load({ game, players }: LocalGame): Promise<void> {
    if (this.closed) return game.rulebook.close();
    this.release();
    Object.assign(this, { players, thinker: new Thinker(game.rulebook) });
    this.begin(game);
  }

  act(action: string): void {
    const player = this.game.deciding!;
    this.show(this.game.apply(action), true);
    this.host.acted(player, action);
  }

  undo(): void {
    if (this.scene?.canUndo) this.show(this.game.undone!);
  }

  takeOver(): void {
    this.holder = this.game.deciding;
    this.show(this.game);
  }

  record(): GameRecord {
    return this.game.record(this.players);
  }

  recordExposes(): number[] {
    return this.people.length > 1 && !this.game.result ? this.people : [];
  }

  recordTaken(): void {
    this.recordsTaken = [...this.recordsTaken, this.scene!.log.length];
    this.show(this.game);
  }

  async open(file: Blob): Promise<void> {
    const { inPageLanguage, localGameOf } = await import('./records');
    await this.load(await inPageLanguage(localGameOf(file), this.host.words));
  }

  again(): void {
    this.begin(this.game.rulebook.start({ players: this.players.length, seed: this.options.seed ?? randomSeed() }));
  }

  close(): void {
    if (!this.closed) this.release();
    this.closed = true;
  }

  get learning(): boolean {
    return this.thinker!.learning;
  }

  private get people(): number[] {
    return this.players.flatMap(({ bot }, index) => (bot ? [] : [index + 1]));
  }

  private release(): void {
    clearTimeout(this.timer);
    this.thinker?.close();
    this.scene?.rulebook.close();
  }

  protected begin(game: Game, recordsTaken: number[] = []): void {
    this.holder = null;
    this.recordsTaken = recordsTaken;
    this.show(game);
  }

  private show(game: Game, byAction = false): void {
    const { players, people, scene: before } = this;
    const { deciding, rulebook } = (this.game = game);
    const you = people.length === 1 ? people[0] : null;
    const own = deciding === null ? undefined : game.view(deciding);
    const person = own && people.includes(deciding!);
    const forced = person && own.actions.join() === 'pass';

    if (deciding !== this.holder) this.holder = null;
    const handOver = person && !forced && !you && !this.holder ? deciding! : undefined;
    const seen = game.view(you ?? this.holder);
    const view = forced ? { ...seen, actions: [] } : seen;

    const fresh = byAction ? game.events(view.viewer) : [];
    const log = byAction && before?.view.viewer === view.viewer ? [...before.log, ...fresh] : game.history(view.viewer);
    const canUndo = view.actions.length > 0 && game.undone !== null;
    const record = this.record();
    // An undo shortens the log, but the record stays taken.
    const recordsTaken = (this.recordsTaken = this.recordsTaken.map((at) => Math.min(at, log.length)));
    this.scene = { rulebook, players, view, log, fresh, you, canUndo, handOver, recordsTaken };
    this.options.keep(record, view, recordsTaken);

    clearTimeout(this.timer);
    this.thinker!.cancel();
    const bot = own && players[deciding! - 1].bot;
    // A bot's seed follows from the game's, so that the same game goes the same way.
    if (bot) this.play(fresh, this.thinker!.think(own, bot, `${record.seed}/${game.length}`));
    else if (forced) this.play(fresh, Promise.resolve('pass'));
    this.host.changed();
  }

  /** Takes an action for someone, once there has been time to follow the last. */
  private play(last: readonly GameEvent<EngineName>[], decision: Promise<string>): void {
    const { scene, host } = this;
    const pause = new Promise((resolve) => (this.timer = setTimeout(resolve, timeToFollow(last) * host.pace)));
    Promise.all([decision, pause])
      .then(([action]) => scene === this.scene && !this.closed && this.act(action))
      .catch((error: unknown) => host.fail(error));
  }
}
