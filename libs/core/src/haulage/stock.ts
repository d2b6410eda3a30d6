/* The contracts, as scripts move them. */
import { noteCard } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { CardStore } from '../script/engine';
import { Scripted } from '../script/state';
import { Thing, Zone, addCandidate, cardThing, holderOf, idOf, isHidden, zoneOf } from '../script/things';
import { refillDisplay } from './auction';
import { Event } from './codes';
import { takeContract } from './freight';
import { Haulage, capacityOf, haulage } from './state';

export function contractThing(game: Haulage, player: i32, index: i32): Thing {
  const held = game.contracts[index];
  return cardThing(NONE, held.card, held.loadedIn ? Zone.Loaded : Zone.Held, player, !held.open);
}

function placeInHand(game: Haulage, card: Thing): i32 {
  const player = holderOf(card);
  if (player == NONE) return NONE;
  for (let i = game.contracts.from(player); i < game.contracts.to(player); i++)
    if (contractThing(game, player, i) == card) return i;
  return NONE;
}

/** Gives the round in which it was loaded, or 0; NONE if it is not where it was. */
function takeAway(game: Haulage, card: Thing): i32 {
  if (zoneOf(card) == Zone.Displayed) {
    const place = game.display.indexOf(idOf(card));
    if (place != NONE) game.display.removeAt(place);
    return min(place, 0);
  }
  const index = placeInHand(game, card);
  if (index == NONE) return NONE;
  const loadedIn = game.contracts[index].loadedIn;
  if (loadedIn) game.player(holderOf(card)).load -= game.rules.contracts[idOf(card)].goods;
  game.contracts.remove(holderOf(card), index);
  return loadedIn;
}

export function drawContract(game: Haulage): i32 {
  if (!game.unused.length) return NONE;
  game.final = true;
  return game.unused.pop();
}

export function keepContract(game: Haulage, player: i32, card: i32): void {
  takeContract(game, player, card, game.rules.openHands != 0);
  noteCard(Event.DrewContract, player, card, !game.rules.openHands);
}

export class Contracts extends CardStore {
  list(scripted: Scripted, _deck: i32, zone: Zone, player: i32): void {
    const game = haulage(scripted);
    for (let i = 0; zone == Zone.Displayed && i < game.display.length; i++)
      addCandidate(cardThing(NONE, game.display[i], zone));
    if (player == NONE) return;
    for (let i = game.contracts.from(player); i < game.contracts.to(player); i++) {
      if (zoneOf(contractThing(game, player, i)) == zone) addCandidate(contractThing(game, player, i));
    }
  }

  move(scripted: Scripted, card: Thing, to: i32): Thing {
    const game = haulage(scripted);
    const goods = zoneOf(card) == Zone.Loaded ? game.rules.contracts[idOf(card)].goods : 0;
    if (goods && goods > capacityOf(game, to) - game.player(to).load) return NONE;
    const loadedIn = takeAway(game, card);
    if (loadedIn == NONE) return NONE;
    takeContract(game, to, idOf(card), !isHidden(card));
    game.contracts[game.contracts.to(to) - 1].loadedIn = loadedIn;
    game.player(to).load += goods;
    return contractThing(game, to, game.contracts.to(to) - 1);
  }

  discard(game: Scripted, card: Thing): bool {
    if (takeAway(haulage(game), card) == NONE) return false;
    if (isHidden(card)) this.refuse(game, card);
    else haulage(game).spentContracts.push(idOf(card));
    return true;
  }

  refill(game: Scripted, _deck: i32): void {
    refillDisplay(haulage(game));
  }

  reveal(scripted: Scripted, card: Thing): void {
    const game = haulage(scripted);
    if (placeInHand(game, card) != NONE) game.contracts[placeInHand(game, card)].open = true;
  }

  draw(game: Scripted, _deck: i32, _player: i32): i32 {
    return drawContract(haulage(game));
  }

  keep(game: Scripted, card: Thing): void {
    keepContract(haulage(game), holderOf(card), idOf(card));
  }

  refuse(game: Scripted, card: Thing): void {
    haulage(game).unused.putUnder(idOf(card));
  }
}
