import type { Viewer } from '@roadbook/runtime';
import type { Push, SeatInfo } from '@roadbook/protocol';
import type { Shown } from '../game/jobs';
import type { Limits } from '../options';
import type { Entry } from './entries';
import { gameFrame, hadBy, nothingHad, stepFrame, type Known } from './game-frames';
import { admit } from './admission';
import { clearableAt, hostOf, manages } from './roles';
import type { Runners } from './runners';
import { phaseOf, seatOf, type RoomState } from './state';

/** A connection, as a room sees it. */
export interface Member {
  readonly key: string;
  send(frame: string): void;
  /** Ends the connection. The client will make another, and find out how things stand. */
  dismiss(): void;
}

/** A room is called slowed from when it has this little of its budget left, so that the word does not come and go. */
const nearlySpent = 0.05;

const text = (frame: Push) => JSON.stringify(frame);
const rulesFrame = ({ rules, rulebook }: RoomState) => `{"type":"rules","hash":"${rules}","ruleset":${rulebook.json}}`;
const chatFrame = ({ chat }: RoomState) => text({ type: 'chat', lines: chat.map(({ line }) => line) });

/** Who is in a room, and all that they are sent. Every frame is made from its viewer's view and events alone. */
export class Audience {
  /** With the `room` frame that each has, so that a change which one may not see sends them nothing. */
  readonly members = new Map<Member, string>();
  /** The keys of those on other nodes. */
  elsewhere: string[] = [];
  private slowed = false;

  constructor(
    private readonly limits: Limits,
    private readonly runners: Runners,
  ) {}

  get keysHere(): string[] {
    return [...new Set(Array.from(this.members.keys(), ({ key }) => key))];
  }

  everyone(): Set<string> {
    return new Set([...this.keysHere, ...this.elsewhere]);
  }

  /** Sends all that the newcomer lacks. */
  async add(member: Member, state: RoomState, known: Known) {
    admit(member.key, [...this.members.keys()], state, this.limits.spectators)?.dismiss();
    const runner = this.runners.of(state, member.key);
    const viewer = seatOf(state, member.key);
    const game = state.game && (await gameFrame(runner, state, viewer, hadBy(known, state, viewer)));
    const send = (frame: string) => {
      runner.budget.chargeSent(frame.length);
      member.send(frame);
    };
    if (known?.rules !== state.rules) send(rulesFrame(state));
    this.members.set(member, '');
    this.showRoom(state);
    if (state.chat.length > 0) send(chatFrame(state));
    if (game) send(game);
  }

  /** The view again. The log needs no repair, since a socket's frames arrive in order. */
  async resync(member: Member, state: RoomState) {
    if (!state.game) return;
    const runner = this.runners.of(state, member.key);
    const frame = await gameFrame(runner, state, seatOf(state, member.key));
    runner.budget.chargeSent(frame.length);
    member.send(frame);
  }

  show(before: RoomState, state: RoomState, entry: Entry, shown?: Shown): Promise<void> | void {
    if (entry.type === 'said') {
      const frame = text({ type: 'chat', lines: [entry.line] });
      return this.sendEach(state, () => frame);
    }
    if (entry.type === 'acted' || entry.type === 'undone') {
      this.sendEach(state, (viewer) => stepFrame(before, state, entry, shown!, viewer));
      const wasSlowed = this.slowed;
      this.slowed = this.runners.game.budget.left < nearlySpent;
      const changed = (['seats', 'ahead', 'playedFor'] as const).some((part) => before[part] !== state[part]);
      if (changed || state.game!.now.result || this.slowed !== wasSlowed) this.showRoom(state);
      return;
    }
    return this.showChange(before, state);
  }

  private async showChange(before: RoomState, state: RoomState) {
    const games = await this.gameFrames(before, state);
    if (before.rules !== state.rules) this.sendEach(state, () => rulesFrame(state));
    this.showRoom(state);
    if (state.chat.some(({ line }, i) => line.player !== before.chat[i].line.player))
      this.sendEach(state, () => chatFrame(state));
    for (const [member, frame] of games) {
      this.runners.game.budget.chargeSent(frame.length);
      member.send(frame);
    }
  }

  /** The whole game for whoever is new to it or to their seat, and the view for all if the timer has changed. */
  private async gameFrames(before: RoomState, state: RoomState): Promise<Map<Member, string>> {
    const frames = new Map<Member, string>();
    const made = new Map<string, string>();
    for (const member of state.game ? this.members.keys() : []) {
      const viewer = seatOf(state, member.key);
      const isNew = !before.game || seatOf(before, member.key) !== viewer;
      if (!isNew && before.deadline === state.deadline) continue;
      const key = `${viewer} ${isNew}`;
      if (!made.has(key))
        made.set(key, await gameFrame(this.runners.game, state, viewer, isNew ? nothingHad : undefined));
      frames.set(member, made.get(key)!);
    }
    return frames;
  }

  showRoom(state: RoomState) {
    const everyone = this.everyone();
    const isHere = (key: string) => everyone.has(key);
    const attendance = { state, isHere };
    const host = hostOf(attendance);
    const seats = state.seats.map((seat): SeatInfo | null => {
      if (!seat?.key) return seat;
      const { name, key, away } = seat;
      return { name, connected: isHere(key), host: key === host || undefined, away };
    });
    const watching = everyone.size - seats.filter((seat) => seat?.connected).length;
    const phase = phaseOf(state);
    const record = phase === 'over' || state.previous !== null;
    const { timer, listed, named, expired, spent, last, openedAt } = state;
    const clearable = clearableAt(attendance, this.limits.desertedMs);
    const clearableIn = clearable === null ? undefined : Math.max(0, clearable - Date.now());
    const shared = {
      type: 'room',
      phase,
      seats,
      watching,
      timer,
      listed,
      record,
      named,
      expired,
      spent,
      slowed: (this.slowed && phase === 'playing') || undefined,
      last,
      openedAt,
      clearableIn,
    } as const;
    for (const [member, shown] of this.members) {
      const { key } = member;
      const you = seatOf(state, key);
      const own = { you, host: key === host, manages: manages(attendance, key) };
      const playedFor = (you && state.playedFor[you]) || undefined;
      const frame = text({ ...shared, ...own, playedFor, ahead: (you && state.ahead[you]) ?? null });
      if (frame === shown) continue;
      this.members.set(member, frame);
      member.send(frame);
    }
  }

  private sendEach(state: RoomState, frameFor: (viewer: Viewer) => string) {
    const frames: string[] = [];
    let sent = 0;
    for (const member of this.members.keys()) {
      const viewer = seatOf(state, member.key);
      const frame = (frames[viewer ?? 0] ??= frameFor(viewer));
      sent += frame.length;
      member.send(frame);
    }
    this.runners.game.budget.chargeSent(sent);
  }
}
