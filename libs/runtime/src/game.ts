import { Scripted } from '@roadbook/core/shared';
import { InputError, type EngineName, type RulesetOf } from '@roadbook/ruleset';
import { whole } from './codes';
import { NONE } from './core';
import { entriesFor } from './log';
import type { Binding } from './binding';
import { readProgress } from './progress';
import { recordFormat, type GameRecord, type RecordedPlayer } from './record';
import type { GameEvent, Position, Refusal, View } from './shapes';
import { spread, squeeze } from './sparse';
import type { Reason, Result, Viewer } from './types';

export class Refused extends InputError {
  override name = 'Refused';

  constructor(
    readonly code: Refusal,
    readonly action: string,
    message = `${JSON.stringify(action)} is refused: ${code}.`,
  ) {
    super(message);
  }
}

type Origin = Pick<GameRecord, 'seed' | 'revision'>;

/** An action and what came of it. A game keeps all its steps, but positions only as far back as undo reaches. */
interface Step {
  action: string;
  log: number[];
  before: Step | undefined;
}

/** What a game needs of the rulebook that began it. */
interface Rules<E extends EngineName> {
  binding: Binding;
  ruleset: RulesetOf<E>;
}

/** A game at one decision. It never changes: `apply` gives the next. */
export class GameOf<E extends EngineName, Book extends Rules<E>> {
  readonly players: number;
  /** The player who must decide; `null` once the game is over. */
  readonly deciding: number | null;
  readonly decision: View<E>['decision'];
  readonly result: Result | null;
  /** The game before the last action, unless that was final. */
  readonly undone: GameOf<E, Book> | null;
  /** The number of actions so far. */
  readonly length: number;
  /** For this library alone. */
  readonly words: Int32Array;
  private readonly step: Step;

  /** Takes the position that stands in the binding. */
  private constructor(
    readonly rulebook: Book,
    private readonly origin: Origin | undefined,
    action: string,
    before?: GameOf<E, Book>,
  ) {
    const { binding } = rulebook;
    const { players, final } = binding.core.struct(Scripted, binding.table);
    const { deciding, decision, result } = readProgress(binding.lookup, binding.names, binding.table);
    this.step = { action, log: [...binding.drainLog()], before: before?.step };
    this.words = squeeze(binding.wordsAt());
    this.players = players;
    this.result = result;
    this.deciding = deciding;
    this.decision = decision as View<E>['decision'];
    this.undone = before && !final ? before : null;
    this.length = before ? before.length + 1 : 0;
  }

  /** For `Rulebook`. */
  static begin<E extends EngineName, Book extends Rules<E>>(
    rulebook: Book,
    origin: Origin | undefined,
  ): GameOf<E, Book> {
    return new GameOf<E, Book>(rulebook, origin, '');
  }

  private loaded(): Binding {
    const { binding } = this.rulebook;
    spread(this.words, binding.wordsAt());
    return binding;
  }

  actions(): string[] {
    const binding = this.loaded();
    return binding.legalCodes().map((code) => binding.text(code));
  }

  /** Why an action is not legal, or `null` if it is. */
  reason(action: string): Reason<Refusal<E>> | null {
    const verdict = this.loaded().judge(action);
    return 'code' in verdict ? (verdict as Reason<Refusal<E>>) : null;
  }

  refusal(action: string): Refusal<E> | null {
    return this.reason(action)?.code ?? null;
  }

  apply(action: string): GameOf<E, Book> {
    const binding = this.loaded();
    const verdict = binding.judge(action);
    if ('code' in verdict) throw new Refused(verdict.code, action);
    binding.core.call.play(binding.table, ...verdict);
    return new GameOf<E, Book>(this.rulebook, this.origin, action, this);
  }

  view(viewer: Viewer): View<E> {
    const binding = this.loaded();
    const seat = viewer === null ? NONE : whole(viewer, 'A player', 1, this.players) - 1;
    const seen = binding.core.call.viewOf(binding.table, seat);
    const table = binding.readTable(seen);
    return Object.assign(table, { viewer, actions: viewer === this.deciding ? this.actions() : [] }) as View<E>;
  }

  position(): Position<E> {
    return this.loaded().readPosition() as Position<E>;
  }

  /** What the last action brought about, or else the set-up. */
  events(viewer: Viewer): GameEvent<E>[] {
    return this.eventsOf(this.step, viewer);
  }

  history(viewer: Viewer): GameEvent<E>[] {
    return this.steps().flatMap((step) => this.eventsOf(step, viewer));
  }

  /** It holds the seed, and with that every secret. */
  record(players: RecordedPlayer[]): GameRecord {
    if (!this.origin)
      throw new InputError('A game that began from a position has no record. Save its position instead.');
    if (players.length !== this.players)
      throw new InputError(`The record needs ${this.players} players, not ${players.length}.`);
    return {
      format: recordFormat,
      revision: this.origin.revision,
      ruleset: this.rulebook.ruleset,
      players: players.map(({ name, bot }) => (bot ? { name, bot } : { name })),
      seed: this.origin.seed,
      actions: this.steps()
        .slice(1)
        .map(({ action }) => action),
      result: this.result,
    };
  }

  private steps(): Step[] {
    const steps: Step[] = [];
    for (let step: Step | undefined = this.step; step; step = step.before) steps.push(step);
    return steps.reverse();
  }

  private eventsOf({ log }: Step, viewer: Viewer): GameEvent<E>[] {
    const { binding } = this.rulebook;
    return binding.events(entriesFor(viewer, log, binding.names.Event)) as GameEvent<E>[];
  }
}
