import { TradeTrailers } from '../../generated/primitives/haulage';
import { action, addAction } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { sum } from '../kernel/numbers';
import { Event, Kind, Refusal } from './codes';
import { Trailer } from './rules';
import { Haulage, capacityOf } from './state';

function mayTrade(game: Haulage): bool {
  return game.rules.tradeTrailers == TradeTrailers.Anywhere || game.rules.isCity(game.trucker.space);
}

function trailerAt(game: Haulage, index: i32): Trailer {
  return game.rules.trailers[game.trailers[index].card];
}

/** What was bought in this turn is not for sale, or trading could go on for ever. */
function smallestHeld(game: Haulage): i32 {
  let smallest = game.trailers.from(game.active);
  for (let i = smallest + 1; i < game.trailers.to(game.active) - game.bought; i++) {
    if (trailerAt(game, i).carries < trailerAt(game, smallest).carries) smallest = i;
  }
  return smallest;
}

/** The trailer that selling would give up. The active player must have one. */
export function nextToSell(game: Haulage): Trailer {
  return trailerAt(game, smallestHeld(game));
}

export function whyNotBuy(game: Haulage, kind: i32): Refusal {
  if (game.supply[kind] <= 0) return Refusal.SoldOut;
  if (game.trucker.money < game.rules.trailers[kind].costs) return Refusal.TooDear;
  return mayTrade(game) ? NONE : Refusal.OnlyInCity;
}

export function whyNotSell(game: Haulage): Refusal {
  if (!game.trailers.count(game.active)) return Refusal.NoTrailer;
  if (game.bought == game.trailers.count(game.active) || (game.bought && game.revision == 1)) return Refusal.JustBought;
  if (!mayTrade(game)) return Refusal.OnlyInCity;
  return game.trucker.load > capacityOf(game, game.active) - nextToSell(game).carries ? Refusal.TrailerNeeded : NONE;
}

export function listTrade(game: Haulage): void {
  for (let kind = 0; kind < game.rules.trailerKinds; kind++) {
    if (whyNotBuy(game, kind) == NONE) addAction(action(Kind.Buy, 0, kind));
  }
  if (whyNotSell(game) == NONE) addAction(action(Kind.Sell));
}

export function buyTrailer(game: Haulage, kind: i32): void {
  const trailer = game.rules.trailers[kind];
  game.trailers.add(game.active).card = kind;
  game.supply[kind]--;
  game.trucker.money -= trailer.costs;
  game.trucker.towed = sum(game.trucker.towed, trailer.carries);
  game.bought++;
  note(Event.Bought, game.active, kind, trailer.costs);
}

export function sellTrailer(game: Haulage): void {
  const index = smallestHeld(game);
  const kind = game.trailers[index].card;
  const trailer = game.rules.trailers[kind];
  game.trailers.remove(game.active, index);
  game.supply[kind]++;
  game.trucker.money = sum(game.trucker.money, trailer.sells);
  game.trucker.towed -= trailer.carries;
  note(Event.Sold, game.active, kind, trailer.sells);
}
