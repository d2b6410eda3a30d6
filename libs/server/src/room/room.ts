import { Refused } from '@roadbook/runtime';
import { Declined, type ClaimOutcome, type Fields } from '@roadbook/protocol';
import type { Runner } from '../game/runner';
import type { Services } from '../services';
import { Audience, type Member } from './audience';
import { claimEntry, claimOutcome } from './claims';
import type { Entry } from './entries';
import { historyFields } from './game-frames';
import { RoomLog } from './log';
import { recordOf } from './records';
import { decide, type Asking, type Decided, type RoomRequest } from './requests';
import type { Runners } from './runners';
import { Scheduler } from './scheduler';
import { phaseOf, seatOf, type RoomState } from './state';

/** A room in memory: it joins the log to those who are connected, and to the timer and the bots. */
export class Room {
  readonly audience: Audience;
  readonly scheduler: Scheduler;
  private readonly log: RoomLog;

  constructor(
    readonly id: string,
    state: RoomState,
    readonly runners: Runners,
    private readonly services: Services,
  ) {
    this.audience = new Audience(services.limits, runners);
    this.log = new RoomLog(id, state, services, runners.game, (before, entry, shown) => {
      const showing = this.audience.show(before, this.state, entry, shown);
      this.scheduler.schedule();
      return showing?.catch((error: unknown) => {
        services.reportUnlessDeclined(error);
        this.dismissAll();
      });
    });
    this.scheduler = new Scheduler(this.log, services);
  }

  get state(): RoomState {
    return this.log.state;
  }

  async enter(member: Member, known: Fields<'enter'>['known'], claim?: string): Promise<ClaimOutcome | undefined> {
    await this.runnerOf(member).budget.wait();
    if (claim) await this.log.submit((state) => claimEntry(state, claim, member.key));
    await this.log.enqueue(() => this.audience.add(member, this.state, known));
    this.scheduler.schedule();
    return claim ? claimOutcome(this.state, claim, member.key) : undefined;
  }

  exit(member: Member) {
    if (this.audience.members.delete(member)) this.audience.showRoom(this.state);
  }

  /** Takes in what the other nodes report: how far the log has got, and who is connected to them. */
  async sync(seq: number, elsewhere?: string[]) {
    if (elsewhere && String(elsewhere.sort()) !== String(this.audience.elsewhere)) {
      this.audience.elsewhere = elsewhere;
      this.audience.showRoom(this.state);
    }
    await this.log.catchUp(seq);
  }

  /** People can talk in a room that is slowed, and leave it. */
  async request(member: Member, request: RoomRequest) {
    if (request.type !== 'chat' && request.type !== 'leave') await this.runnerOf(member).budget.wait();
    return this.submit(member, (asking) => decide(asking, request));
  }

  /** Adds the entry, if any, that follows from what a member asks. */
  async submit(member: Member, entryFor: (asking: Asking) => Decided) {
    const { audience, services } = this;
    const isHere = (key: string) => audience.everyone().has(key);
    try {
      const asking = { key: member.key, isHere, services, runner: this.runners.game };
      await this.log.submit(async (state) => this.withinLimits(await entryFor({ state, ...asking })));
    } catch (error) {
      if (error instanceof Declined && error.code === 'stale')
        await this.log.enqueue(() => audience.resync(member, this.state));
      throw error instanceof Refused ? new Declined('illegal', error.code) : error;
    }
  }

  record(member: Member, earlier?: number) {
    return this.read(
      member,
      async (runner) => `"record":${await recordOf(this.services, runner, this.id, this.state, earlier)}`,
    );
  }

  history(member: Member, before: number) {
    return this.read(member, (runner) => historyFields(runner, this.state, seatOf(this.state, member.key), before));
  }

  /** Ends a game in which nothing has happened since that time. */
  expire(before: number) {
    return this.log.submit((state) => (phaseOf(state) === 'playing' && state.at < before ? { type: 'expired' } : null));
  }

  /** Lets the work under way finish, then closes every connection. */
  async close() {
    this.scheduler.stop();
    await this.log.close();
    this.dismissAll();
  }

  private dismissAll() {
    for (const member of this.audience.members.keys()) member.dismiss();
  }

  private runnerOf({ key }: Member): Runner {
    return this.runners.of(this.state, key);
  }

  /** The fields of an answer, as JSON. */
  private async read(member: Member, fieldsBy: (runner: Runner) => Promise<string>): Promise<string> {
    const runner = this.runnerOf(member);
    await runner.budget.wait();
    const fields = await fieldsBy(runner);
    runner.budget.chargeSent(fields.length);
    return fields;
  }

  /** However much else is written, a game can be started, left to bots and played to its end. */
  private withinLimits(entry: Entry | null): Entry | null {
    if (!entry || ['acted', 'started', 'opened'].includes(entry.type) || ('away' in entry && entry.away)) return entry;
    if (this.state[entry.type === 'said' ? 'chatEntries' : 'otherEntries'] < this.services.limits.entries) return entry;
    throw new Declined('roomWornOut');
  }
}
