import type { Game, GameRecord } from '@roadbook/runtime';
import { InputError } from '@roadbook/ruleset';
import { replayWords, type ReplayWords } from './words';
import type { Extras, Scene, Session, SessionHost } from '../session/session';
import { timeToFollow } from '../table/pace';
import { ReplayCursor } from './cursor';
import { styles, transport } from './transport';
import type { Playback, PlaybackAttributes, Viewpoint } from './playback';

/** A recorded game on the table, with nothing to decide. */
export class ReplaySession implements Session, Playback {
  scene: Scene | null = null;
  readonly extras: Extras = { styles, footer: () => transport(this) };
  readonly cursor: ReplayCursor;
  /** The players in turn order. */
  readonly seats: number[];
  step = 0;
  viewpoint: Viewpoint = 'spectator';
  playing = false;

  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly host: SessionHost,
    public words: ReplayWords,
    private readonly played: Game,
    record: GameRecord,
  ) {
    this.cursor = new ReplayCursor(played.rulebook, record);
    const first = Math.max(1, played.view(null).first);
    this.seats = record.players.map((_, seat) => ((first - 1 + seat) % record.players.length) + 1);
  }

  /** Follows these of the element's attributes. */
  follow({ seat, step, autoplay }: PlaybackAttributes, names: readonly string[]): void {
    const text = (value: unknown) =>
      String(value ?? '')
        .trim()
        .toLowerCase();
    if (names.includes('seat')) this.watch(text(seat) || 'spectator');
    if (names.includes('step')) this.seekTo(text(step) || '0');
    if (!names.includes('autoplay')) return;
    if (autoplay) this.play();
    else this.pause();
  }

  record(): GameRecord {
    return this.cursor.record;
  }

  /** Follows a change of the language. */
  async loadWords(): Promise<void> {
    this.words = await replayWords.in(this.host.language);
    this.host.changed();
  }

  /** Takes a `seat` attribute. */
  watch(seat: string): void {
    const viewpoint = seat === 'active' || seat === 'spectator' ? seat : Number(seat);
    if (typeof viewpoint === 'number' && !this.seats[viewpoint - 1])
      throw new InputError(this.words.badSeat(seat, this.seats.length));
    this.viewpoint = viewpoint;
    this.show();
  }

  /** Takes a `step` attribute. */
  seekTo(step: string): void {
    if (!/^(\d+|end)$/.test(step)) throw new InputError(this.words.badStep(step));
    this.seek(step === 'end' ? Infinity : Number(step));
  }

  seek(step: number): void {
    this.step = Math.max(0, Math.min(this.cursor.length, step));
    this.show();
  }

  /** One action on, shown as it happened. */
  advance(): void {
    const action = this.cursor.record.actions[this.step];
    if (action === undefined) return;
    const player = this.scene!.view.deciding!;
    this.step++;
    this.show(true);
    this.host.acted(player, action);
  }

  /** From the start again, if it is at the end. */
  play(): void {
    this.playing = true;
    if (this.step === this.cursor.length) this.seek(0);
    else this.carryOn();
  }

  pause(): void {
    this.playing = false;
    this.carryOn();
  }

  close(): void {
    clearTimeout(this.timer);
    this.played.rulebook.close();
  }

  private show(byAction = false): void {
    const { viewpoint, cursor, scene: before } = this;
    const game = cursor.at(this.step);
    const viewer =
      viewpoint === 'spectator' ? null : viewpoint === 'active' ? game.view(null).active : this.seats[viewpoint - 1];
    const fresh = byAction ? game.events(viewer) : [];
    const log = byAction && before?.view.viewer === viewer ? [...before.log, ...fresh] : game.history(viewer);
    const view = { ...game.view(viewer), actions: [] };
    this.scene = {
      rulebook: game.rulebook,
      players: cursor.record.players,
      view,
      log,
      fresh,
      you: null,
      canUndo: false,
    };
    this.carryOn();
  }

  private carryOn(): void {
    clearTimeout(this.timer);
    this.playing &&= this.step < this.cursor.length;
    if (this.playing) this.timer = setTimeout(() => this.advance(), timeToFollow(this.scene!.fresh) * this.host.pace);
    this.host.changed();
  }
}
