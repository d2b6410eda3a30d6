/* The tiles of hands and market, as scripts move them. */
import { NONE } from '../kernel/memory';
import { CardStore } from '../script/engine';
import { Scripted } from '../script/state';
import { Thing, Zone, addCandidate, cardThing, holderOf, idOf, isHidden, zoneOf } from '../script/things';
import { keepTile, mayTake, putBack, refillMarket, topTile } from './drawing';
import { give, sortHand } from './hands';
import { Race, race } from './state';

function tileThing(game: Race, player: i32, index: i32): Thing {
  return cardThing(NONE, game.hands[index].card, Zone.Held, player, !game.hands[index].open);
}

function placeInHand(game: Race, tile: Thing): i32 {
  const player = holderOf(tile);
  if (player == NONE) return NONE;
  for (let i = game.hands.from(player); i < game.hands.to(player); i++)
    if (tileThing(game, player, i) == tile) return i;
  return NONE;
}

/** A player never gives up their Start/Finish tile. */
function takeAway(game: Race, tile: Thing): bool {
  const displayed = zoneOf(tile) == Zone.Displayed;
  const index = displayed ? game.market.indexOf(idOf(tile)) : placeInHand(game, tile);
  if (index == NONE || (!displayed && idOf(tile) == game.rules.startFinish)) return false;
  if (displayed) game.market.removeAt(index);
  else game.hands.remove(holderOf(tile), index);
  return true;
}

export function discardTile(game: Race, tile: i32): void {
  if (tile == game.rules.station) game.supply++;
  else game.discards.push(tile);
}

export class Tiles extends CardStore {
  list(scripted: Scripted, _deck: i32, zone: Zone, player: i32): void {
    const game = race(scripted);
    for (let i = 0; zone == Zone.Displayed && i < game.market.length; i++)
      addCandidate(cardThing(NONE, game.market[i], zone));
    if (zone != Zone.Held || player == NONE) return;
    // A hand is sorted, so the order of open and hidden tiles would tell something of the hidden.
    for (let open = 1; open >= 0; open--) {
      for (let i = game.hands.from(player); i < game.hands.to(player); i++) {
        if (game.hands[i].open == open) addCandidate(tileThing(game, player, i));
      }
    }
  }

  /** The discards lie open, and a Start/Finish tile gives itself away by staying. */
  mustShow(game: Scripted, tile: Thing, to: i32): bool {
    return to == NONE || idOf(tile) == race(game).rules.startFinish;
  }

  move(scripted: Scripted, tile: Thing, to: i32): Thing {
    const game = race(scripted);
    if (!mayTake(game, to, idOf(tile)) || !takeAway(game, tile)) return NONE;
    give(game.hands, to, idOf(tile), !isHidden(tile));
    return cardThing(NONE, idOf(tile), Zone.Held, to, isHidden(tile));
  }

  discard(game: Scripted, tile: Thing): bool {
    if (!takeAway(race(game), tile)) return false;
    discardTile(race(game), idOf(tile));
    return true;
  }

  refill(game: Scripted, _deck: i32): void {
    refillMarket(race(game));
  }

  reveal(scripted: Scripted, tile: Thing): void {
    const game = race(scripted);
    if (placeInHand(game, tile) == NONE) return;
    game.hands[placeInHand(game, tile)].open = true;
    sortHand(game.hands, holderOf(tile));
  }

  draw(game: Scripted, _deck: i32, player: i32): i32 {
    const tile = topTile(race(game), player);
    putBack(race(game));
    return tile;
  }

  keep(game: Scripted, tile: Thing): void {
    keepTile(race(game), holderOf(tile), idOf(tile));
  }

  refuse(game: Scripted, tile: Thing): void {
    race(game).deck.putUnder(idOf(tile));
  }
}
