import { Declined } from '@roadbook/protocol';
import type { Services } from '../services';
import type { Entry, Logged } from './entries';
import { scheduledAction } from './scheduled-action';
import { advance, decidingOf, opened, phaseOf, summaryOf, type RoomState } from './state';

/** Plays the game that begins at that number, or else the latest. Its rulebook is held, and must be released. */
export async function loadState(services: Services, room: string, from?: number): Promise<RoomState> {
  const [first, ...rest] = await services.stored(services.storage.log.read(room, from));
  if (first?.entry.type !== 'opened') throw new Declined('noSuchRoom');
  const { setup } = first.entry;
  let state = opened(await services.rulebook(setup.rules), first, setup);
  try {
    for (const logged of rest) {
      if (logged.entry.type === 'opened' && from !== undefined) break;
      state = await withRules(services, state, logged, async (next) => next);
    }
    return state;
  } catch (error) {
    services.rulebooks.release(state.rules);
    throw error;
  }
}

/** Gives `keep` the state after an entry, and then holds the rulebook of whichever state it returns. */
async function withRules(
  services: Services,
  before: RoomState,
  logged: Logged,
  keep: (next: RoomState) => Promise<RoomState>,
): Promise<RoomState> {
  if (logged.entry.type !== 'opened') return keep(advance(before, { ...logged, entry: logged.entry }));
  const { setup } = logged.entry;
  const rulebook = await services.rulebook(setup.rules);
  let kept = before;
  try {
    return (kept = await keep(opened(rulebook, logged, setup)));
  } finally {
    services.rulebooks.release(kept === before ? setup.rules : before.rules);
  }
}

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
    private readonly changed: (before: RoomState, entry: Entry) => void,
  ) {}

  /** If another node takes the entry's number, its entry is read and the matter is decided afresh. */
  submit(entryFor: (state: RoomState) => Entry | null): Promise<void> {
    return this.enqueue(async () => {
      for (let entry; (entry = entryFor(this.state));) {
        try {
          if (await this.append(entry)) return;
        } catch (error) {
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

  private enqueue(work: () => Promise<void>): Promise<void> {
    if (this.closed) return Promise.reject(new Declined('busy'));
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async append(entry: Entry): Promise<boolean> {
    const { state: before, services, room } = this;
    const logged = { seq: before.seq + 1, at: Date.now(), entry };
    await withRules(services, before, logged, async (state) => {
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
      return this.become(state, entry);
    });
    return this.state !== before;
  }

  private async readMissed(): Promise<boolean> {
    const { services } = this;
    const missed = await services.stored(services.storage.log.read(this.room, this.state.seq + 1));
    for (const logged of missed) {
      this.wroteLast = false;
      await withRules(services, this.state, logged, async (state) => this.become(state, logged.entry));
    }
    return missed.length > 0;
  }

  private become(state: RoomState, entry: Entry): RoomState {
    const before = this.state;
    this.state = state;
    this.changed(before, entry);
    return state;
  }
}
