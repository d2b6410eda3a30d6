import { Refused, type GameRecord } from '@roadbook/runtime';
import { Declined, type Fields } from '@roadbook/protocol';
import { gameWords } from '@roadbook/words/game';
import type { Services } from '../services';
import { Audience, type Member } from './audience';
import { choreOf, resume, type Chore } from './chores';
import type { Entry, Seat } from './entries';
import { claim, decide, type RoomRequest } from './requests';
import { advance, phaseOf, seatOf, stateOf, summaryOf, type RoomState } from './state';

/** In milliseconds: how long the node that made the last entry is left to make the next, and the wait after a fault. */
const courtesy = 1000;
const retryAfter = 1000;

/** The sockets that one player may have in a room. */
const tabs = 8;

/** A room in memory. Its work runs one piece at a time, and nothing is shown to anyone before it is stored. */
export class Room {
  readonly audience = new Audience();
  timer?: NodeJS.Timeout;
  private queue: Promise<unknown> = Promise.resolve();
  private wroteLast = true;
  /** The step that a bot is thinking about. */
  private thinking?: number;
  private closed = false;

  constructor(
    readonly id: string,
    private state: RoomState,
    private readonly services: Services,
  ) {}

  async enter(member: Member, known: Fields<'enter'>['known'], claimed?: string) {
    if (claimed) await this.submit((state) => claim(state, claimed, member.key));
    await this.submit((state) => (this.audience.isEmpty ? resume(state, Date.now()) : null));
    const { state, audience } = this;
    const isPlayer = (key: string) => key === state.host || seatOf(state, key) !== null;
    const player = isPlayer(member.key);
    const alike = [...audience.members.keys()].filter(({ key }) => (player ? key === member.key : !isPlayer(key)));
    if (!player && alike.length >= this.services.limits.spectators) throw new Declined('roomCrowded');
    // The oldest is most likely a connection that died unnoticed.
    if (player && alike.length >= tabs) alike[0].dismiss();
    audience.add(member, state, known);
    this.schedule();
  }

  exit(member: Member) {
    if (this.audience.members.delete(member)) this.presenceChanged();
  }

  /** What the other nodes say: who is with them, and how far the log has got. */
  hear(seq: number, elsewhere?: string[]): Promise<void> {
    if (elsewhere && String(elsewhere.sort()) !== String(this.audience.elsewhere)) {
      this.audience.elsewhere = elsewhere;
      this.presenceChanged();
    }
    return this.inTurn(async () => void (seq > this.state.seq && (await this.catchUp())));
  }

  async request(member: Member, request: RoomRequest) {
    const isHere = (key: string) => this.audience.everyone().has(key);
    try {
      await this.submit((state) => this.withinLimits(decide({ state, key: member.key, isHere }, request)));
    } catch (error) {
      if (error instanceof Declined && error.code === 'stale') this.audience.resync(member, this.state);
      throw error instanceof Refused ? new Declined('illegal', error.code) : error;
    }
  }

  /** Of the latest game that is over. A game in play has none, since a record holds the seed. */
  async record(): Promise<GameRecord> {
    let { state } = this;
    if (phaseOf(state) !== 'over') {
      if (state.previous === null) throw new Declined('notNow');
      const log = await this.services.stored(this.services.storage.read(this.id, state.previous));
      state = stateOf(state.rulebook, log.slice(0, state.base - state.previous));
    }
    const players = (state.seats as Seat[]).map(({ name, bot }, i) => ({
      name: name || gameWords.en[bot ? 'bot' : 'player'](i + 1),
      bot,
    }));
    return state.game!.record(players);
  }

  /** Lets the work under way finish, then sends everyone away. */
  async close() {
    this.closed = true;
    this.schedule();
    await this.queue;
    for (const member of this.audience.members.keys()) member.dismiss();
    this.services.rulebooks.release(this.state.rules);
  }

  private presenceChanged() {
    this.audience.showRoom(this.state);
    this.schedule();
  }

  /** However much else is written, a game can be started and played to its end. */
  private withinLimits(entry: Entry | null): Entry | null {
    if (!entry || entry.type === 'acted' || entry.type === 'started' || entry.type === 'opened') return entry;
    if (this.state[entry.type === 'said' ? 'said' : 'sundry'] < this.services.limits.entries) return entry;
    throw new Declined('roomWornOut');
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    if (this.closed) return Promise.reject(new Declined('busy'));
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** If another node takes the entry's number, its entry is read and the matter is decided afresh. */
  private submit(entryFor: (state: RoomState) => Entry | null): Promise<void> {
    return this.inTurn(async () => {
      for (let entry; (entry = entryFor(this.state));) {
        try {
          if (await this.append(entry)) return;
        } catch (error) {
          // A commit can succeed and its answer be lost, and only the log can tell.
          if (error instanceof Declined && (await this.catchUp().catch(() => false))) continue;
          throw error;
        }
        if (!(await this.catchUp())) throw new Declined('noSuchRoom');
      }
    });
  }

  private async append(entry: Entry): Promise<boolean> {
    const { state: before, services } = this;
    const [seq, at] = [before.seq + 1, Date.now()];
    const state = advance(before, { seq, at, entry });
    const due = choreOf(state, services.limits.botPauseMs)?.due ?? null;
    const deciding = state.game?.deciding ?? null;
    const summary = state.seats !== before.seats || phaseOf(state) !== phaseOf(before) ? summaryOf(state) : undefined;
    const append = { room: this.id, seq, at, entry, due, deciding, summary };
    if (!(await services.stored(services.storage.append(append)))) return false;
    services.appended(this.id, entry, state);
    this.wroteLast = true;
    this.become(state, entry);
    return true;
  }

  private async catchUp(): Promise<boolean> {
    const missed = await this.services.stored(this.services.storage.read(this.id, this.state.seq + 1));
    for (const logged of missed) {
      this.wroteLast = false;
      this.become(advance(this.state, logged), logged.entry);
    }
    return missed.length > 0;
  }

  private become(state: RoomState, entry: Entry) {
    const before = this.state;
    this.state = state;
    this.audience.show(before, state, entry);
    this.schedule();
  }

  /** A room that nobody is in pauses. */
  private schedule(notBefore = 0) {
    clearTimeout(this.timer);
    this.timer = undefined;
    const chore = this.closed || this.audience.isEmpty ? null : choreOf(this.state, this.services.limits.botPauseMs);
    if (!chore) return;
    const wait = Math.max(chore.due - Date.now() + (this.wroteLast ? 0 : courtesy), notBefore);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.carryOut(chore).catch((error: unknown) => {
        if (!(error instanceof Declined)) this.services.report(error, this.id);
        this.schedule(retryAfter);
      });
    }, wait);
  }

  private async carryOut(chore: Chore) {
    const { state } = this;
    if ('entry' in chore) return this.submit((now) => (now === state ? chore.entry : null));
    // Chat and comings and goings do not interrupt a bot.
    if (this.thinking === state.step) return;
    this.thinking = state.step;
    try {
      const { bot, player } = chore;
      const action = await this.services.think(state.rules, state.game!.view(player), bot);
      const isWanted = (now: RoomState) => now.step === state.step && 'bot' in (choreOf(now, 0) ?? {});
      await this.submit((now) => (isWanted(now) ? { type: 'acted', player, action, forSeat: true } : null));
    } finally {
      if (this.thinking === state.step) this.thinking = undefined;
    }
  }
}
