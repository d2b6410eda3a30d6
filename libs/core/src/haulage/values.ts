import { Value } from '../../generated/primitives/haulage';
import { NONE, UNKNOWN } from '../kernel/memory';
import { evaluate } from '../script/expressions';
import { Call, ThingSet } from '../script/program';
import { itemAtHand, placeAtHand } from '../script/scope';
import { Sort, Zone, cardThing, holderOf, idOf, sortOf, zoneOf } from '../script/things';
import { Stage } from './codes';
import { dieAt } from './dice';
import { copyOf } from './freight';
import { Contract } from './rules';
import { Haulage, capacityOf } from './state';

function carrying(game: Haulage, player: i32, kind: ThingSet): i32 {
  let count = 0;
  for (let i = game.contracts.from(player); i < game.contracts.to(player) && kind.sort == Sort.Stock; i++) {
    count += i32(game.contracts[i].loadedIn != 0 && kind.has(game.contracts[i].card));
  }
  return count;
}

export function trailersOfKind(game: Haulage, player: i32, kind: ThingSet): i32 {
  let count = 0;
  for (let i = game.trailers.from(player); i < game.trailers.to(player) && kind.sort == Sort.Trailer; i++) {
    count += i32(kind.has(game.trailers[i].card));
  }
  return count;
}

const noContract = changetype<Contract>(memory.data(offsetof<Contract>()));
noContract.from = noContract.to = UNKNOWN;

function contractAtHand(game: Haulage): Contract {
  const card = itemAtHand(game, Sort.Stock);
  return card == NONE ? noContract : game.rules.contracts[card];
}

function isJustDelivered(game: Haulage): bool {
  return game.stage == Stage.Delivered && game.scope.item == cardThing(NONE, game.atHand, Zone.Gone);
}

function ageAtHand(game: Haulage): i32 {
  const card = game.scope.item;
  if (isJustDelivered(game)) return game.age;
  const index =
    sortOf(card) == Sort.Stock && zoneOf(card) == Zone.Loaded ? copyOf(game, holderOf(card), idOf(card), true) : NONE;
  return index == NONE ? 0 : game.round - game.contracts[index].loadedIn;
}

// prettier-ignore
export function readOwn(game: Haulage, value: Value, call: Call): i32 {
  const player = game.scope.player;
  const nobody = player == NONE;
  switch (value) {
    case Value.Money: return nobody ? 0 : game.player(player).money;
    case Value.Load: return nobody ? 0 : game.player(player).load;
    case Value.Capacity: return nobody ? 0 : capacityOf(game, player);
    case Value.Contracts: return nobody ? 0 : game.contracts.count(player);
    case Value.Delivered: return nobody ? 0 : game.player(player).delivered;
    case Value.Trailers: return nobody ? 0 : game.trailers.count(player);
    case Value.Carrying: return nobody ? 0 : carrying(game, player, game.rules.sets[call.set]);
    case Value.DeliveredKind: return nobody || call.set >= game.rules.kindCount ? 0 : game.tallyOf(player)[call.set];
    case Value.Goods: return contractAtHand(game).goods;
    case Value.Payout: return isJustDelivered(game) ? game.amount : contractAtHand(game).payout;
    case Value.Distance: return contractAtHand(game).distance;
    case Value.Age: return ageAtHand(game);
    case Value.StartsHere: return i32(contractAtHand(game).from == placeAtHand(game));
    case Value.EndsHere: return i32(contractAtHand(game).to == placeAtHand(game));
    case Value.Price: return game.amount;
    case Value.Exact: return game.exact;
    case Value.Die: return dieAt(game, evaluate(game, call.amount) - 1);
    case Value.ThisDie: return dieAt(game, itemAtHand(game, Sort.Die));
  }
  return unreachable();
}
