/* How much better a position is for a player than the one in which a decision is taken, in the engine's own measure. */
import { MAX_PLAYERS } from '../../generated/primitives/shared';
import { Listed } from '../kernel/actions';
import { imagineChance } from '../kernel/bot-random';
import { copyGame } from '../kernel/game';
import { Row } from '../kernel/memory';
import { Position } from '../kernel/rules';
import { Ending } from '../script/codes';
import { everyone, teamOf } from '../script/seats';
import { imagineSecrets } from '../script/secrets';
import { Scripted } from '../script/state';
import { effort } from './effort';
import { priceAt, worthOfBoard, worthOfHoldings, worthOfScore } from './holdings';
import { Care, strategy } from './strategy';
import { weighAs } from './tuning';

/** A price includes what the player could do about it now. Greedy takes it for less, so that nothing is put off for ever. */
export const TRUST: f32 = 0.9;

@unmanaged
export class Weighed extends Listed {
  worth: f32;
}

@unmanaged
class Standing {
  scored: f32;
  holdings: f32;
  lead: f32;
}

const standings = changetype<Row<Standing>>(memory.data(offsetof<Standing>() * MAX_PLAYERS));
let board: f32 = 0;
/** A bit for each player whose standing is known. */
let measured = 0;

let given = changetype<Scripted>(0);
let imagined = changetype<Scripted>(0);
/** Counts the positions that gains have been measured from, and notes the effort spent before the last. */
export let references = 0;
export let effortBefore: f64 = 0;

/** Gains are then measured from this position, which may be a view, at the prices of this round. */
export function measureFrom(game: Scripted, player: i32, round: i32, trust: f32 = TRUST): void {
  given = game;
  imagined = changetype<Position>(game) == game.layout.seen ? changetype<Scripted>(0) : game;
  effortBefore = effort;
  weighAs(game.program, player);
  reprice(round, trust);
}

export function reprice(round: i32, trust: f32 = TRUST): void {
  priceAt(given.program, round, trust);
  measured = 0;
  references++;
}

/** One possible truth behind a view. */
export function imagineInto(room: Position, view: Scripted): Scripted {
  const world = copyGame(room, view);
  imagineSecrets(world);
  imagineChance(world.chance);
  return world;
}

/** No script runs on a view, so a world is imagined for it, once. */
export function worldOf(game: Scripted): Scripted {
  if (game != given) return game;
  if (!changetype<usize>(imagined)) imagined = imagineInto(game.layout.trials, game);
  return imagined;
}

/** Notes what these players have before any trial. */
function measure(players: i32): void {
  const game = worldOf(given);
  if (!measured) board = worthOfBoard(game);
  for (let left = players & ~measured; left; left &= left - 1) {
    const player = ctz(left);
    const standing = standings[player];
    standing.scored = worthOfScore(game, player);
    standing.holdings = worthOfHoldings(game, player);
    standing.lead = strategy.leadOf(game, player, standing.scored + standing.holdings);
  }
  measured |= players;
}

/** What another player's gain counts for: all for a partner. The rivals count as one, and those in front most. */
export function shareIn(game: Scripted, player: i32, other: i32): f32 {
  const team = teamOf(game, player);
  if ((team >> other) & 1) return 1;
  const rivals = everyone(game) & ~team;
  measure(rivals);
  let best: f32 = -Infinity;
  let threats: f32 = 0;
  for (let left = rivals; left; left &= left - 1) best = max(best, standings[ctz(left)].lead);
  for (let left = rivals; left; left &= left - 1) threats += 1 / (1 + best - standings[ctz(left)].lead);
  return -(<f32>popcnt(team)) / (1 + best - standings[other].lead) / threats;
}

function chanceOf(game: Scripted, player: i32): f32 {
  if (game.over) return <f32>((game.winners >> player) & 1);
  return min<f32>(<f32>popcnt(teamOf(game, player)) / <f32>game.players, 0.5);
}

export function gainOf(game: Scripted, player: i32, care: Care): f32 {
  const counted = care < Care.Full ? teamOf(game, player) : everyone(game);
  measure(counted);
  const before = imagined;
  // Where the score decides, learning goes by the margin, which is steadier than the result.
  const isDecided =
    care == Care.Everyone ? game.ending == Ending.Declared || before.ending == Ending.Declared : game.over != 0;
  let gain = isDecided
    ? strategy.stake(game) * (chanceOf(game, player) - chanceOf(before, player))
    : care == Care.Holdings
      ? 0
      : worthOfBoard(game) - board;
  for (let left = counted; left; left &= left - 1) {
    const other = ctz(left);
    let own = worthOfScore(game, other) - standings[other].scored;
    if (!isDecided)
      own += worthOfHoldings(game, other) - standings[other].holdings + strategy.progressOf(before, game, other, care);
    if (own) gain += own * shareIn(before, player, other);
  }
  return gain;
}
