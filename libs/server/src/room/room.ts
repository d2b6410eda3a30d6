import { Refused } from '@roadbook/runtime';
import { Declined, type ClaimOutcome, type Fields } from '@roadbook/protocol';
import type { Services } from '../services';
import { Audience, type Member } from './audience';
import { claimEntry, claimOutcome } from './claims';
import type { Entry } from './entries';
import { RoomLog } from './log';
import { recordOf } from './records';
import { decide, type Asking, type RoomRequest } from './requests';
import { Scheduler } from './scheduler';
import { phaseOf, type RoomState } from './state';

/** A room in memory: it joins the log to those who are connected, and to the timer and the bots. */
export class Room {
  readonly audience: Audience;
  readonly scheduler: Scheduler;
  private readonly log: RoomLog;

  constructor(
    readonly id: string,
    state: RoomState,
    private readonly services: Services,
  ) {
    this.audience = new Audience(services.limits);
    this.log = new RoomLog(id, state, services, (before, entry) => {
      this.audience.show(before, this.state, entry);
      this.scheduler.schedule();
    });
    this.scheduler = new Scheduler(this.log, services);
  }

  get state(): RoomState {
    return this.log.state;
  }

  async enter(member: Member, known: Fields<'enter'>['known'], claim?: string): Promise<ClaimOutcome | undefined> {
    await this.log.submit((state) => (claim ? claimEntry(state, claim, member.key) : null));
    this.audience.add(member, this.state, known);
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

  request(member: Member, request: RoomRequest) {
    return this.submit(member, (asking) => decide(asking, request));
  }

  /** Adds the entry, if any, that follows from what a member asks. */
  async submit(member: Member, entryFor: (asking: Asking) => Entry | null) {
    const { audience, services } = this;
    const isHere = (key: string) => audience.everyone().has(key);
    try {
      await this.log.submit((state) => this.withinLimits(entryFor({ state, key: member.key, isHere, services })));
    } catch (error) {
      if (error instanceof Declined && error.code === 'stale') audience.resync(member, this.state);
      throw error instanceof Refused ? new Declined('illegal', error.code) : error;
    }
  }

  record(earlier?: number) {
    return recordOf(this.services, this.id, this.state, earlier);
  }

  /** Ends a game in which nothing has happened since that time. */
  expire(before: number) {
    return this.log.submit((state) => (phaseOf(state) === 'playing' && state.at < before ? { type: 'expired' } : null));
  }

  /** Lets the work under way finish, then closes every connection. */
  async close() {
    this.scheduler.stop();
    await this.log.close();
    for (const member of this.audience.members.keys()) member.dismiss();
  }

  /** However much else is written, a game can be started, left to bots and played to its end. */
  private withinLimits(entry: Entry | null): Entry | null {
    if (!entry || ['acted', 'started', 'opened'].includes(entry.type) || ('away' in entry && entry.away)) return entry;
    if (this.state[entry.type === 'said' ? 'chatEntries' : 'otherEntries'] < this.services.limits.entries) return entry;
    throw new Declined('roomWornOut');
  }
}
