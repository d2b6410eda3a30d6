import { action, offer } from '../actions';
import { sum } from '../expressions';
import { note } from '../log';
import { NONE } from '../memory';
import { Event, Kind, Refusal, TradeTrailers } from './codes';
import { Trailer } from './rules';
import { Haulage } from './state';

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
  return game.trucker.load > game.trucker.capacity - nextToSell(game).carries ? Refusal.TrailerNeeded : NONE;
}

export function offerTrade(game: Haulage): void {
  for (let kind = 0; kind < game.rules.trailerKinds; kind++) {
    if (whyNotBuy(game, kind) == NONE) offer(action(Kind.Buy, 0, kind));
  }
  if (whyNotSell(game) == NONE) offer(action(Kind.Sell));
}

export function buyTrailer(game: Haulage, kind: i32): void {
  const trailer = game.rules.trailers[kind];
  game.trailers.add(game.active).card = kind;
  game.supply[kind]--;
  game.trucker.money -= trailer.costs;
  game.trucker.capacity = sum(game.trucker.capacity, trailer.carries);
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
  game.trucker.capacity -= trailer.carries;
  note(Event.Sold, game.active, kind, trailer.sells);
}
