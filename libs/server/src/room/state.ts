import type { Game, GameEvent, Rulebook, Viewer } from '@roadbook/runtime';
import type { Phase } from '@roadbook/protocol';
import type { EngineName } from '@roadbook/ruleset';
import type { Logged, Seat, Setup, Summary } from './entries';

/** A step that a player took; an undo has no action. */
interface Move {
  player: number;
  action: string | null;
  before: Move | null;
}

/** A room after some entry of its log. It is never changed, so an entry that cannot be stored leaves no trace. */
export interface RoomState extends Setup {
  rulebook: Rulebook;
  seq: number;
  base: number;
  game: Game | null;
  lastMove: Move | null;
  /** When the game last moved, and when the time for the decision is up. */
  movedAt: number;
  deadline: number | null;
  /** The game's length when the clock last started. */
  clockedAt: number;
  /** Each player's answer ahead, and the step at which the auction or turn that they hold for began. */
  ahead: Record<number, number | null>;
  occasion: number;
  /** How many entries since `base` are chat, and how many are neither that nor actions. */
  said: number;
  sundry: number;
}

const chatLines = 100;

export const phaseOf = ({ game }: RoomState): Phase => (!game ? 'waiting' : game.deciding ? 'playing' : 'over');

export const seatOf = ({ seats }: Pick<Setup, 'seats'>, key: string): Viewer =>
  seats.findIndex((seat) => seat?.key === key) + 1 || null;

export const mayUndo = ({ game }: RoomState, viewer: Viewer) => game?.deciding === viewer && game.undone !== null;

export function summaryOf(state: RoomState): Summary {
  const { base, listed, timer, seats, rulebook } = state;
  const { title, engine } = rulebook.ruleset;
  return { base, title, engine, phase: phaseOf(state), listed, timer, seats };
}

/** Plays a log that begins with `opened`. */
export function stateOf(rulebook: Rulebook, [first, ...rest]: Logged[]): RoomState {
  if (first.entry.type !== 'opened') throw new Error(`A game's log cannot begin with "${first.entry.type}".`);
  return rest.reduce(advance, opened(rulebook, first.seq, first.entry.setup));
}

function opened(rulebook: Rulebook, seq: number, setup: Setup): RoomState {
  const noGame = { game: null, lastMove: null, movedAt: 0, deadline: null, clockedAt: 0 };
  return { ...setup, ...noGame, rulebook, seq, base: seq, ahead: {}, occasion: 0, said: 0, sundry: 0 };
}

export function advance(before: RoomState, { seq, at, entry }: Logged): RoomState {
  if (entry.type === 'opened') return opened(before.rulebook, seq, entry.setup);
  const state = { ...before, seq };
  if (entry.type === 'said') state.said++;
  else if (entry.type !== 'acted') state.sundry++;

  switch (entry.type) {
    case 'seated':
      reseat(state, entry.seat, entry.who);
      break;
    case 'removed': {
      const { name, key } = state.seats[entry.seat - 1]!;
      state.barred = [...state.barred, key!];
      reseat(state, entry.seat, state.game ? { name, away: 'removed' } : null);
      if (state.game?.deciding === entry.seat) startClock(state, at);
      break;
    }
    case 'moved':
      state.seats = state.seats.map((seat) => (seat?.key === entry.from ? { ...seat, key: entry.to } : seat));
      if (state.host === entry.from) state.host = entry.to;
      break;
    case 'away':
      reseat(state, entry.player, { ...state.seats[entry.player - 1]!, away: entry.away });
      if (state.game!.deciding === entry.player) startClock(state, at);
      break;
    case 'started':
      state.seats = entry.seats;
      move(
        state,
        state.rulebook.start({ players: entry.seats.length, seed: entry.seed, revision: entry.revision }),
        at,
      );
      state.occasion = state.step;
      startClock(state, at);
      break;
    case 'acted': {
      const game = state.game!.apply(entry.action);
      move(state, game, at);
      state.lastMove = { player: entry.player, action: entry.action, before: state.lastMove };
      if (!entry.forSeat) welcomeBack(state, entry.player, at);
      // Doing again what was undone wins no time.
      if (game.length > state.clockedAt || game.undone === null) startClock(state, at);
      if (game.events(null).some(beginsOccasion)) {
        state.occasion = state.step;
        if (Object.keys(state.ahead).length > 0) state.ahead = {};
      }
      break;
    }
    case 'undone':
      move(state, state.game!.undone!, at);
      state.lastMove = { player: entry.player, action: null, before: state.lastMove };
      welcomeBack(state, entry.player, at);
      break;
    case 'ahead':
      state.ahead = { ...state.ahead, [entry.player]: entry.upTo };
      break;
    case 'extended':
      state.deadline = entry.deadline;
      break;
    case 'said':
      state.chat = [...state.chat, { line: entry.line, key: entry.key }].slice(-chatLines);
      break;
    default:
      throw new Error(`The log holds "${(entry as Logged['entry']).type}", which a newer Roadbook wrote.`);
  }
  return state;
}

const beginsOccasion = ({ type }: GameEvent<EngineName>) => type === 'turn' || type === 'auctioned';

function reseat(state: RoomState, seat: number, who: Seat | null) {
  state.seats = state.seats.with(seat - 1, who);
}

function move(state: RoomState, game: Game, at: number) {
  state.game = game;
  state.step++;
  state.movedAt = at;
}

function welcomeBack(state: RoomState, player: number, at: number) {
  const seat = state.seats[player - 1]!;
  if (!seat.away) return;
  reseat(state, player, { ...seat, away: undefined });
  startClock(state, at);
}

/** Only a person who is there is timed. */
function startClock(state: RoomState, at: number) {
  const { timer, seats, game } = state;
  const seat = game!.deciding ? seats[game!.deciding - 1] : null;
  state.deadline = timer && seat?.key && !seat.away ? at + timer * 1000 : null;
  state.clockedAt = game!.length;
}
