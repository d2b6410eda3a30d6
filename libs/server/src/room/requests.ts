import { revision } from '@roadbook/runtime';
import { Declined, messageLimits, type Fields, type RequestOf } from '@roadbook/protocol';
import type { Runner } from '../game/runner';
import type { Services } from '../services';
import { keyOf, type Entry, type Seat } from './entries';
import { distinctName } from './names';
import { reopened } from './reopening';
import { clearableAt, hostOf, hostOrder, manages, type Attendance } from './roles';
import { belongs, mayUndo, phaseOf, seatOf, type RoomState } from './state';

/** Who asks, in which room. */
export interface Asking extends Attendance {
  key: string;
  services: Pick<Services, 'seed' | 'limits'>;
  runner: Runner;
}

/** What a request adds to the log, or null if it is done already: so any request may be sent twice. */
type Decide<Given> = (asking: Asking, given: Given) => Decided;

export type Decided = Entry | null | Promise<Entry | null>;

export type RoomRequest = RequestOf<keyof typeof decisions>;

function need(condition: unknown, code: Declined['code']): asserts condition {
  if (!condition) throw new Declined(code);
}

function playerOf({ state, key }: Asking): number {
  const player = seatOf(state, key);
  need(player, 'noSeat');
  return player;
}

const join: Decide<Fields<'join'>> = ({ state, key }, { name: wantedName, seat: wanted }) => {
  const own = seatOf(state, key);
  const name = distinctName(
    wantedName,
    state.seats.flatMap((seat) => (seat && seat.key !== key ? seat.name : [])),
  );
  if (own && (state.game || name === '' || state.seats[own - 1]!.name === name)) return null;
  need(!state.game, 'notNow');
  need(!state.barred.includes(key), 'removed');
  const seat = own ?? wanted ?? state.seats.indexOf(null) + 1;
  need(seat > 0, 'roomFull');
  need(own || state.seats[seat - 1] === null, 'seatTaken');
  return { type: 'seated', seat, who: { name, key } };
};

const leave: Decide<object> = ({ state, key }) => {
  const player = seatOf(state, key);
  if (!player) return null;
  if (!state.game) return { type: 'seated', seat: player, who: null };
  return state.seats[player - 1]!.away === 'left' ? null : { type: 'away', player, away: 'left' };
};

const back: Decide<object> = (asking) => {
  const player = playerOf(asking);
  return asking.state.seats[player - 1]!.away ? { type: 'away', player } : null;
};

const seat: Decide<Fields<'seat'>> = (asking, { seat, bot }) => {
  const { game, seats } = asking.state;
  need(manages(asking, asking.key), 'notHost');
  need(!game, 'notNow');
  need(seat <= seats.length && !seats[seat - 1]?.key, 'seatTaken');
  return (seats[seat - 1]?.bot ?? null) === bot ? null : { type: 'seated', seat, who: bot && { name: '', bot } };
};

const remove: Decide<Fields<'remove'>> = (asking, { seat }) => {
  const { state, key } = asking;
  need(key === hostOf(asking), 'notHost');
  const held = state.seats[seat - 1]?.key;
  if (!held) return null;
  need(held !== key, 'notNow');
  // Whoever stands in for the host cannot bar them, since a reload is enough to pass the role on.
  const order = hostOrder(state);
  return order.slice(0, order.indexOf(key)).includes(held) ? replace(asking, { seat }) : { type: 'removed', seat };
};

const replace: Decide<Fields<'replace'>> = (asking, { seat }) => {
  const { state } = asking;
  need(manages(asking, asking.key), 'notHost');
  const { key, away } = state.seats[seat - 1] ?? {};
  if (!key || away) return null;
  need(!asking.isHere(key) && phaseOf(state) !== 'over', 'notNow');
  return state.game ? { type: 'away', player: seat, away: 'absent' } : { type: 'seated', seat, who: null };
};

const allowClaim: Decide<Fields<'allowClaim'>> = ({ state, key }, fields) => {
  need(belongs(state, key), 'noSeat');
  const claim = keyOf(fields.claim);
  const isKnown = state.usedClaims.includes(claim) || state.claims.some((allowed) => allowed.claim === claim);
  return isKnown ? null : { type: 'claimAllowed', key, claim };
};

/** Free seats close up, except that bots fill as many as the game needs. */
const start: Decide<object> = (asking) => {
  const { game, seats, rulebook } = asking.state;
  need(manages(asking, asking.key), 'notHost');
  if (game) return null;
  const taken = seats.filter((seat) => seat !== null);
  need(taken.length > 0, 'noSeat');
  const missing = Math.max(0, rulebook.fewestPlayers - taken.length);
  const bots = Array.from({ length: missing }, (): Seat => ({ name: '', bot: 'greedy' }));
  return { type: 'started', seed: asking.services.seed(), revision, seats: [...taken, ...bots] };
};

/** Whether that step was followed by this very move. Any other that names an old step is stale. */
function isRepeat(state: RoomState, step: number, player: number, action: string | null): boolean {
  if (step === state.step) return false;
  let move = step < state.step ? state.lastMove : null;
  for (let at = state.step - 1; move && at > step; at--) move = move.before;
  need(move?.player === player && move.action === action, 'stale');
  return true;
}

const act: Decide<Fields<'act'>> = (asking, { step, action }) => {
  const { state } = asking;
  const player = playerOf(asking);
  need(state.game && !state.expired, 'notNow');
  if (isRepeat(state, step, player, action)) return null;
  // Why another's action is not legal would tell what they hold, so the turn is looked at first.
  const { deciding } = state.game.now;
  if (deciding && deciding !== player) throw new Declined('illegal', 'notYourDecision');
  return { type: 'acted', player, action };
};

const undo: Decide<Fields<'undo'>> = (asking, { step }) => {
  const player = playerOf(asking);
  if (isRepeat(asking.state, step, player, null)) return null;
  need(mayUndo(asking.state, player), 'cannotUndo');
  return { type: 'undone', player };
};

const ahead: Decide<Fields<'ahead'>> = async (asking, { step, upTo }) => {
  const { state } = asking;
  const player = playerOf(asking);
  need(state.game && !state.expired, 'notNow');
  need(step >= state.aheadSince && step <= state.step, 'stale');
  if ((state.ahead[player] ?? null) === upTo) return null;
  need(await asking.runner.run(state.rulebook, 'mayAnswerAhead', { words: state.game.now.words, player }), 'notNow');
  return { type: 'ahead', player, upTo };
};

const chat: Decide<Fields<'chat'>> = ({ state, key }, { text, name = '', key: lineKey }) => {
  need(!state.barred.includes(key), 'removed');
  if (text === '' || (lineKey && state.chat.some((said) => said.key === lineKey))) return null;
  const player = seatOf(state, key);
  const n = (state.chat.at(-1)?.line.n ?? 0) + 1;
  return { type: 'said', line: { n, name: player ? state.seats[player - 1]!.name : name, player, text }, key: lineKey };
};

/** The same room, with those who stayed. A named room whose players are gone is cleared, whatever its game has come to. */
const rematch: Decide<object> = (asking) => {
  const { state, key, isHere } = asking;
  need(state.named || belongs(state, key), 'noSeat');
  const isDeserted = (clearableAt(asking, asking.services.limits.desertedMs) ?? Infinity) <= Date.now();
  if (!state.game && !isDeserted) return null;
  need(isDeserted || phaseOf(state) === 'over', 'notNow');
  const stays = ({ key, away }: Seat) =>
    state.named && key
      ? isHere(key) && away !== 'left'
      : !away || away === 'timer' || (away === 'absent' && isHere(key!));
  const seats = Array.from({ length: state.size }, (_, i) => {
    const seat = state.seats[i];
    return seat && stays(seat) ? { ...seat, away: undefined } : null;
  });
  return reopened(state, { seats });
};

const decisions = { join, leave, back, seat, remove, replace, allowClaim, start, act, undo, ahead, chat, rematch };

export function decide(asking: Asking, request: RoomRequest): Decided {
  return (decisions[request.type] as Decide<RoomRequest>)(asking, request);
}

/** `/join`, `/join NAME` and `/start` in the chat are the requests of those names. */
export function commandIn({ id, text, name = '' }: RequestOf<'chat'>, isSeated: boolean): RoomRequest | undefined {
  if (/^\/start$/i.test(text)) return { id, type: 'start' };
  const join = /^\/join(?:\s+(.+))?$/i.exec(text);
  if (!join) return undefined;
  return { id, type: 'join', name: [...(join[1] ?? (isSeated ? '' : name))].slice(0, messageLimits.name).join('') };
}
