import type { Viewer } from '@roadbook/runtime';
import { type Fields, type GameFrame, type Patch, type Push, type SeatInfo, type StepFrame } from '@roadbook/protocol';
import type { Limits } from '../options';
import type { Entry } from './entries';
import { Patches } from './patches';
import { admit } from './admission';
import { clearableAt, hostOf, manages } from './roles';
import { mayUndo, phaseOf, seatOf, type RoomState } from './state';

/** A connection, as a room sees it. */
export interface Member {
  readonly key: string;
  send(frame: string): void;
  /** Ends the connection. The client will make another, and find out how things stand. */
  dismiss(): void;
}

type Known = Fields<'enter'>['known'];

const text = (frame: Push) => JSON.stringify(frame);
const rulesFrame = ({ rules, rulebook }: RoomState) => text({ type: 'rules', hash: rules, ruleset: rulebook.ruleset });
const chatFrame = ({ chat }: RoomState) => text({ type: 'chat', lines: chat.map(({ line }) => line) });

/** Who is in a room, and all that they are sent. Every frame is made from its viewer's view and events alone. */
export class Audience {
  /** With the `room` frame that each has, so that a change which one may not see sends them nothing. */
  readonly members = new Map<Member, string>();
  /** The keys of those on other nodes. */
  elsewhere: string[] = [];
  private readonly patches = new Patches();

  constructor(private readonly limits: Limits) {}

  get keysHere(): string[] {
    return [...new Set(Array.from(this.members.keys(), ({ key }) => key))];
  }

  everyone(): Set<string> {
    return new Set([...this.keysHere, ...this.elsewhere]);
  }

  /** Sends all that the newcomer lacks. */
  add(member: Member, state: RoomState, known: Known) {
    admit(member.key, [...this.members.keys()], state, this.limits.spectators)?.dismiss();
    if (known?.rules !== state.rules) member.send(rulesFrame(state));
    this.members.set(member, '');
    this.showRoom(state);
    if (state.chat.length > 0) member.send(chatFrame(state));
    if (!state.game) return;
    const viewer = seatOf(state, member.key);
    member.send(wholeGame(state, viewer, known && stillHolds(known, state, viewer) ? known.events : 0));
  }

  /** The view again. The log needs no repair, since a socket's frames arrive in order. */
  resync(member: Member, state: RoomState) {
    if (state.game) member.send(wholeGame(state, seatOf(state, member.key), undefined));
  }

  show(before: RoomState, state: RoomState, entry: Entry) {
    if (entry.type === 'said') {
      const frame = text({ type: 'chat', lines: [entry.line] });
      return this.sendEach(state, () => frame);
    }
    if (entry.type === 'acted' || entry.type === 'undone') {
      if (this.members.size === 0) return;
      const patchFor = this.patches.between(before.game!, state.game!);
      this.sendEach(state, (viewer) => step(before, state, entry, viewer, patchFor(viewer)));
      const changed = (['seats', 'ahead', 'playedFor'] as const).some((part) => before[part] !== state[part]);
      if (changed || state.game!.result) this.showRoom(state);
      return;
    }
    if (before.rules !== state.rules) this.sendEach(state, () => rulesFrame(state));
    this.showRoom(state);
    if (state.chat.some(({ line }, i) => line.player !== before.chat[i].line.player))
      this.sendEach(state, () => chatFrame(state));
    if (!state.game) return;
    for (const member of this.members.keys()) {
      const viewer = seatOf(state, member.key);
      if (!before.game || seatOf(before, member.key) !== viewer) member.send(wholeGame(state, viewer, 0));
      else if (before.deadline !== state.deadline) this.resync(member, state);
    }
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
    const { timer, listed, named, expired, last, openedAt } = state;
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
    for (const member of this.members.keys()) {
      const viewer = seatOf(state, member.key);
      member.send((frames[viewer ?? 0] ??= frameFor(viewer)));
    }
  }
}

/** Whether the events that a client has are still the start of its log: same game, same seat, no undo since. */
function stillHolds(known: NonNullable<Known>, state: RoomState, viewer: Viewer): boolean {
  let step = state.step;
  for (let move = state.lastMove; step > known.step && move?.action; move = move.before) step--;
  return step === known.step && known.viewer === viewer && known.rules === state.rules;
}

function standing(state: RoomState, viewer: Viewer) {
  const left = state.deadline === null ? undefined : Math.max(0, state.deadline - Date.now());
  return { step: state.step, canUndo: mayUndo(state, viewer) || undefined, left };
}

function wholeGame(state: RoomState, viewer: Viewer, kept: number | undefined): string {
  const events = kept === undefined ? [] : state.game!.history(viewer).slice(kept);
  const frame: GameFrame = { type: 'game', ...standing(state, viewer), view: state.game!.view(viewer), kept, events };
  return text(frame);
}

const asksInSecret = ({ game }: RoomState) => game!.decision === 'question' && game!.view(null).prompt!.secret;

function step(
  before: RoomState,
  state: RoomState,
  entry: Entry & { type: 'acted' | 'undone' },
  viewer: Viewer,
  patch: Patch,
) {
  const acted = entry.type === 'acted';
  const { step, canUndo, left } = standing(state, viewer);
  const frame: StepFrame = {
    type: 'step',
    step,
    player: entry.player,
    action: acted && (viewer === entry.player || !asksInSecret(before)) ? entry.action : undefined,
    undone: acted ? undefined : before.game!.events(viewer).length,
    patch,
    events: acted ? state.game!.events(viewer) : [],
    canUndo,
    left,
  };
  return text(frame);
}
