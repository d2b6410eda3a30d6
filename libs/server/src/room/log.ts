import { Declined } from '@roadbook/protocol';
import type { Shown } from '../game/jobs';
import { isMove, PastLimit, played, playedWithin } from '../game/moves';
import type { Runner } from '../game/runner';
import type { Services } from '../services';
import type { Entry } from './entries';
import { withRules } from './replay';
import type { Decided } from './requests';
import { scheduledAction } from './scheduled-action';
import { decidingOf, phaseOf, summaryOf, type RoomState } from './state';

/** One room's log, and the state that it leads to. Work runs one piece at a time, and the state changes only once stored. */
export class RoomLog {
  /** Whether this node made the last entry. */
  wroteLast = true;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    readonly room: string,
    public state: RoomState,
    private readonly services: Services,
    readonly runner: Runner,
    /** Never rejects. */
    private readonly changed: (before: RoomState, entry: Entry, shown?: Shown) => Promise<void> | void,
  ) {}

  /** If another node takes the entry's number, its entry is read and the matter is decided afresh. */
  submit(entryFor: (state: RoomState) => Decided): Promise<void> {
    return this.enqueue(async () => {
      for (let entry; (entry = await entryFor(this.state));) {
        try {
          if (await this.append(entry)) return;
        } catch (error) {
          if (error instanceof PastLimit && (await this.endAt(error))) throw error;
          // A commit can succeed and its answer be lost, and only the log can tell.
          if (error instanceof Declined && (await this.readMissed().catch(() => false))) continue;
          throw error;
        }
        if (!(await this.readMissed())) throw new Declined('noSuchRoom');
      }
    });
  }

  /** Reads what other nodes have added, if this one is behind that number. */
  catchUp(seq: number): Promise<void> {
    return this.enqueue(async () => void (seq > this.state.seq && (await this.readMissed())));
  }

  /** Lets the work under way finish. */
  async close() {
    this.closed = true;
    await this.queue;
    this.services.rulebooks.release(this.state.rules);
  }

  /** The state stands still while the work runs. */
  enqueue(work: () => Promise<void>): Promise<void> {
    if (this.closed) return Promise.reject(new Declined('busy'));
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async append(entry: Entry): Promise<boolean> {
    const { state: before, services, runner, room } = this;
    const moved = isMove(entry) ? await playedWithin(services.limits, runner, before, entry) : undefined;
    const logged = { seq: before.seq + 1, at: Date.now(), entry };
    await withRules(services, runner, before, logged, moved, async (state) => {
      const due = scheduledAction(state, services.limits.botPauseMs)?.due ?? null;
      const isNew = state.seats !== before.seats || phaseOf(state) !== phaseOf(before);
      const append = {
        ...logged,
        room,
        due,
        deciding: decidingOf(state),
        summary: isNew ? summaryOf(state) : undefined,
      };
      if (!(await services.stored(services.storage.log.append(append)))) return before;
      services.appended(room, entry, state);
      this.wroteLast = true;
      return this.become(state, entry, moved?.shown);
    });
    return this.state !== before;
  }

  /** A game that may not go on is ended, and one that may not begin is not begun. False if the number was taken. */
  private async endAt({ spent }: PastLimit): Promise<boolean> {
    return !this.state.game || this.append({ type: 'expired', spent });
  }

  private async readMissed(): Promise<boolean> {
    const { services, runner } = this;
    const missed = await services.stored(services.storage.log.read(this.room, this.state.seq + 1));
    for (const logged of missed) {
      this.wroteLast = false;
      const { entry } = logged;
      const moved = isMove(entry) ? await played(runner, this.state, entry) : undefined;
      await withRules(services, runner, this.state, logged, moved, (state) => this.become(state, entry, moved?.shown));
    }
    return missed.length > 0;
  }

  private async become(state: RoomState, entry: Entry, shown?: Shown): Promise<RoomState> {
    const before = this.state;
    this.state = state;
    await this.changed(before, entry, shown);
    return state;
  }
}
