import type { Viewer } from '@roadbook/runtime';
import { Declined, type Phase, type Spent } from '@roadbook/protocol';
import type { RoomGame } from '../game/game';
import type { Rules } from '../game/runner';
import type { Entry, Logged, Seat, Setup, Summary } from './entries';

/** A step that a player took; an undo has no action. */
interface Move {
  player: number;
  action: string | null;
  before: Move | null;
}

/** A room after some entry of its log. It is never changed, so an entry that cannot be stored leaves no trace. */
export interface RoomState extends Setup {
  rulebook: Rules;
  seq: number;
  base: number;
  /** The time of the last entry, and of the last that was not a spectator's chat. */
  at: number;
  activeAt: number;
  /** The number of seats before the free ones closed up. */
  size: number;
  /** The step at `base`. */
  openedAt: number;
  claims: NonNullable<Setup['claims']>;
  usedClaims: string[];
  /** Whether the game was ended: at the limit that `spent` names, or else for standing still. */
  expired?: true;
  spent?: Spent;
  /** How many actions a bot has taken for each player since they were last there. */
  playedFor: Record<number, number>;
  game: RoomGame | null;
  lastMove: Move | null;
  /** When the game last moved, and when the time for the decision is up. */
  movedAt: number;
  deadline: number | null;
  /** The game's length when the clock last started. */
  clockedAt: number;
  /** Each player's answer ahead, and the step at which the auction or turn that they hold for began. */
  ahead: Record<number, number | null>;
  aheadSince: number;
  /** How many entries since `base` are chat, and how many are neither that nor actions. */
  chatEntries: number;
  otherEntries: number;
}

const chatLines = 100;
/** How many unused claims of each player are kept, and how many used ones of a room. */
const claimsEach = 10;
const usedClaimsKept = 100;

export const phaseOf = ({ game, expired }: RoomState): Phase =>
  !game ? 'waiting' : game.now.result || expired ? 'over' : 'playing';

/** Who must decide, which need not be the player whose turn it is. */
export const decidingOf = (state: RoomState) => (phaseOf(state) === 'playing' ? state.game!.now.deciding : null);

export const seatOf = ({ seats }: Pick<Setup, 'seats'>, key: string): Viewer =>
  seats.findIndex((seat) => seat?.key === key) + 1 || null;

/** Whether they made the room or sit in it. */
export const belongs = (state: RoomState, key: string) => key === state.host || seatOf(state, key) !== null;

export const mayUndo = (state: RoomState, viewer: Viewer) =>
  viewer !== null && decidingOf(state) === viewer && state.game!.undone !== null;

export function summaryOf(state: RoomState): Summary {
  const { base, listed, timer, seats, rulebook, expired } = state;
  const { title, engine } = rulebook;
  return { base, title, engine, phase: phaseOf(state), listed, timer, seats, expired };
}

export function opened(rulebook: Rules, { seq, at }: Logged, setup: Setup): RoomState {
  const noGame = { game: null, lastMove: null, movedAt: 0, deadline: null, clockedAt: 0, ahead: {}, aheadSince: 0 };
  const counts = { size: setup.seats.length, openedAt: setup.step, playedFor: {}, chatEntries: 0, otherEntries: 0 };
  const { claims = [], usedClaims = [] } = setup;
  const chat = renumbered(setup);
  return { ...setup, ...noGame, ...counts, claims, usedClaims, chat, rulebook, seq, base: seq, at, activeAt: at };
}

/** A start, an action or an undo comes with the game that it leads to. */
export function advance(
  before: RoomState,
  { seq, at, entry }: Logged<Exclude<Entry, { type: 'opened' }>>,
  game?: RoomGame,
): RoomState {
  const state = { ...before, seq, at };
  if (entry.type === 'said') state.chatEntries++;
  else if (entry.type !== 'acted') state.otherEntries++;
  if (entry.type !== 'said' || entry.line.player) state.activeAt = at;

  switch (entry.type) {
    case 'seated':
      reseat(state, entry.seat, entry.who);
      break;
    case 'removed': {
      const { name, key } = state.seats[entry.seat - 1]!;
      state.barred = [...state.barred, key!];
      reseat(state, entry.seat, state.game ? { name, away: 'removed' } : null);
      if (state.game?.now.deciding === entry.seat) startClock(state, at);
      break;
    }
    case 'moved':
      state.seats = state.seats.map((seat) => (seat?.key === entry.from ? { ...seat, key: entry.to } : seat));
      if (state.host === entry.from) state.host = entry.to;
      state.chat = state.chat.map((said) => (said.by === entry.from ? { ...said, by: entry.to } : said));
      state.claims = state.claims.filter(({ key }) => key !== entry.from);
      if (entry.claim) state.usedClaims = [...state.usedClaims, entry.claim].slice(-usedClaimsKept);
      break;
    case 'claimAllowed': {
      const { key, claim } = entry;
      const own = [...state.claims.filter((it) => it.key === key), { key, claim }].slice(-claimsEach);
      state.claims = [...state.claims.filter((it) => it.key !== key && belongs(state, it.key)), ...own];
      break;
    }
    case 'away':
      reseat(state, entry.player, { ...state.seats[entry.player - 1]!, away: entry.away });
      if (!entry.away) state.playedFor = { ...state.playedFor, [entry.player]: 0 };
      if (state.game!.now.deciding === entry.player) startClock(state, at);
      break;
    case 'started':
      state.seats = entry.seats;
      move(state, game!, at);
      state.aheadSince = state.step;
      startClock(state, at);
      break;
    case 'acted': {
      move(state, game!, at);
      state.lastMove = { player: entry.player, action: entry.action, before: state.lastMove };
      if (!entry.forSeat) markReturned(state, entry.player, at);
      else if (state.seats[entry.player - 1]!.away) {
        state.playedFor = { ...state.playedFor, [entry.player]: (state.playedFor[entry.player] ?? 0) + 1 };
      }
      // Doing again what was undone wins no time.
      if (game!.length > state.clockedAt || game!.undone === null) startClock(state, at);
      if (game!.now.endsAnswersAhead) {
        state.aheadSince = state.step;
        if (Object.keys(state.ahead).length > 0) state.ahead = {};
      }
      break;
    }
    case 'undone':
      move(state, game!, at);
      state.lastMove = { player: entry.player, action: null, before: state.lastMove };
      markReturned(state, entry.player, at);
      break;
    case 'ahead':
      state.ahead = { ...state.ahead, [entry.player]: entry.upTo };
      break;
    case 'extended':
      state.deadline = entry.deadline;
      break;
    case 'expired':
      state.expired = true;
      state.spent = entry.spent;
      state.deadline = null;
      break;
    case 'said': {
      const { line, key } = entry;
      const by = line.player ? state.seats[line.player - 1]?.key : undefined;
      state.chat = [...state.chat, { line, key, by }].slice(-chatLines);
      break;
    }
    default:
      throw new Declined(
        'unreadable',
        `This room's log holds "${(entry satisfies never as Entry).type}". Update Roadbook.`,
      );
  }
  if (state.seats !== before.seats) state.chat = renumbered(state);
  return state;
}

/** Seats close up and change hands, and a line goes with its author. Gives the same list if no line has moved. */
function renumbered({ chat, seats }: Pick<Setup, 'chat' | 'seats'>): Setup['chat'] {
  const lines = chat.map((said) => {
    const player = said.by ? seatOf({ seats }, said.by) : said.line.player;
    return player === said.line.player ? said : { ...said, line: { ...said.line, player } };
  });
  return lines.some((said, i) => said !== chat[i]) ? lines : chat;
}

function reseat(state: RoomState, seat: number, who: Seat | null) {
  state.seats = state.seats.with(seat - 1, who);
}

function move(state: RoomState, game: RoomGame, at: number) {
  state.game = game;
  state.step++;
  state.movedAt = at;
}

function markReturned(state: RoomState, player: number, at: number) {
  const seat = state.seats[player - 1]!;
  if (!seat.away) return;
  reseat(state, player, { ...seat, away: undefined });
  state.playedFor = { ...state.playedFor, [player]: 0 };
  startClock(state, at);
}

/** Only a person who is there is timed. */
function startClock(state: RoomState, at: number) {
  const { timer, seats, game } = state;
  const seat = game!.now.deciding ? seats[game!.now.deciding - 1] : null;
  state.deadline = timer && seat?.key && !seat.away ? at + timer * 1000 : null;
  state.clockedAt = game!.length;
}
