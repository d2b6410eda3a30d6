/* What a contract really brings, found by loading and delivering it in a trial. */
import { Modifiable, Trigger } from '../../../generated/primitives/haulage';
import { Kind, Stage } from '../../haulage/codes';
import { copyOf, deliver, loadGoods, prohibitionOfFreight, takeContract } from '../../haulage/freight';
import { HaulageRules } from '../../haulage/rules';
import { Haulage, haulage } from '../../haulage/state';
import { Action, action, itemOf, kindOf } from '../../kernel/actions';
import { Ints, NONE, Scratch } from '../../kernel/memory';
import { fireHere } from '../../script/frames';
import { CounterScope } from '../../script/program';
import { Scripted } from '../../script/state';
import { Zone, cardThing } from '../../script/things';
import { Weighed, gainOf, references, worldOf } from '../gain';
import { worthOfHoldings, worthOfScore } from '../holdings';
import { Care } from '../strategy';
import { canTry, runOut, tryOut } from '../trial';
import { atlasOf } from './atlas';

/** Of a contract that a rule now forbids. */
const FORBIDDEN: f32 = -1e30;

export function hasFreightRules(rules: HaulageRules): bool {
  const freight = (1 << Trigger.Load) | (1 << Trigger.Delivery) | (1 << Trigger.Auction);
  return (
    ((rules.triggers | rules.forbidden) & freight) != 0 ||
    rules.score != NONE ||
    ((rules.modifiable >> Modifiable.Payout) & 1) != 0
  );
}

/** From the step that the job's kind names: its auction, its loading or its unloading. */
function haul(game: Scripted, job: Action, player: i32, care: Care): f32 {
  const trial = haulage(game);
  const card = itemOf(job);
  const contract = trial.rules.contracts[card];
  const trucker = trial.player(player);
  const isThere = trucker.space == contract.to && kindOf(job) == Kind.Unload;
  trial.stopScript();
  trial.deciding = NONE;
  trial.active = player;
  trial.stage = Stage.Act;
  let worth: f32 = 0;
  if (kindOf(job) == Kind.Auction) {
    takeContract(trial, player, card, true);
    trial.amount = 0;
    fireHere(trial, Trigger.Auction, player, cardThing(NONE, card, Zone.Held, player));
    worth += runOut(trial, player, care);
  }
  if (kindOf(job) != Kind.Unload && !trial.over && copyOf(trial, player, card, false) != NONE) {
    trucker.space = contract.from;
    if (prohibitionOfFreight(trial, Trigger.Load, card) != NONE) return FORBIDDEN;
    loadGoods(trial, card);
    worth += runOut(trial, player, care);
  }
  if (!trial.over && copyOf(trial, player, card, true) != NONE) {
    trucker.space = contract.to;
    // Much may change before the truck gets there.
    if (isThere && prohibitionOfFreight(trial, Trigger.Delivery, card) != NONE) return FORBIDDEN;
    deliver(trial, card);
    worth += runOut(trial, player, care);
  }
  return worth + gainOf(trial, player, care);
}

/** Within a decision, a contract is tried once. */
const known = Scratch.make<Weighed>();
let knownFor = 0;
let staleSince: Haulage | null = null;

/** For a position after a trial: the contracts that may have changed `since` are tried afresh. */
export function tryAfresh(since: Haulage | null): void {
  staleSince = since;
}

/** What a player's own counters and cards add to a payout is in their prices, but not what they allow. */
export function mayHaveChanged(before: Haulage, after: Haulage, card: i32): bool {
  if (before.rules.forbids(Trigger.Load)) return true;
  for (let unit = 0; unit < before.rules.unitCount; unit++) {
    const counter = before.rules.units[unit];
    if (counter.scope != CounterScope.Place) continue;
    const contract = before.rules.contracts[card];
    const was = before.part<Ints>(counter.at);
    const now = after.part<Ints>(counter.at);
    if (was[contract.from] != now[contract.from] || was[contract.to] != now[contract.to]) return true;
  }
  return false;
}

/** With the fine that its delivery spares. */
export function worthOfContract(game: Haulage, player: i32, card: i32, from: Kind): f32 {
  const fine = <f32>game.rules.unfinishedPenalty;
  if (!hasFreightRules(game.rules) || !canTry()) return <f32>game.rules.contracts[card].payout + fine;
  const since = staleSince;
  const afresh = since != null && mayHaveChanged(since as Haulage, game, card);
  const job = action(from, player, card);
  if (knownFor != references) known.length = 0;
  knownFor = references;
  for (let i = 0; i < known.length && !afresh; i++) if (known[i].action == job) return known[i].worth;
  const before = gainOf(worldOf(game), player, Care.Holdings);
  const worth = tryOut(game, haul, job, player, Care.Holdings) - before + fine;
  if (afresh) return worth;
  const entry = known.add();
  entry.action = job;
  return (entry.worth = worth);
}

/** What the player's last money is worth, for each unit of it. */
export function worthOfMoney(game: Haulage, player: i32): f32 {
  if (game.rules.score == NONE) return 1;
  const trucker = game.player(player);
  const money = trucker.money;
  const spent = max(<i32>atlasOf(game.rules).payout / 2, 1);
  const before = worthOfScore(game, player) + worthOfHoldings(game, player);
  trucker.money -= spent;
  const after = worthOfScore(game, player) + worthOfHoldings(game, player);
  trucker.money = money;
  return max<f32>(before - after, 0) / <f32>spent;
}
