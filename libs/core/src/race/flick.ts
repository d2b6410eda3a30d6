/* Who goes first: each player flicks a car towards the edge of the table. */
import { action, addAction } from '../kernel/actions';
import { note } from '../kernel/log';
import { Decision, Event, Kind } from './codes';
import { beginStarts } from './starts';
import { Race } from './state';

export const EDGE = 16;
const STRONGEST = 20;
const ATTEMPTS = 5;

export function listFlicks(): void {
  for (let strength = 1; strength <= STRONGEST; strength++) addAction(action(Kind.Flick, 0, strength));
}

/** A bit for each who came closest without going over; for all, if all went over. */
function closest(game: Race): i32 {
  let best = i32.MIN_VALUE;
  let players = game.contenders;
  for (let rest = game.contenders; rest; rest &= rest - 1) {
    const slide = game.player(ctz(rest)).slide;
    if (slide > EDGE || slide < best) continue;
    players = (slide == best ? players : 0) | (rest & -rest);
    best = slide;
  }
  return players;
}

function goFirst(game: Race, contenders: i32): void {
  const tied = popcnt(contenders);
  if (tied > 1) for (let skip = game.chance.below(tied); skip > 0; skip--) contenders &= contenders - 1;
  game.first = game.active = ctz(contenders);
  game.attempt = game.contenders = 0;
  note(Event.GoesFirst, game.first, i32(tied > 1));
  beginStarts(game);
}

function askForFlick(game: Race): void {
  game.active = ctz(game.contenders & ~game.flicked);
  game.ask(game.active, Decision.Flick);
}

export function beginFlick(game: Race, contenders: i32): void {
  game.flicked = 0;
  for (let player = 0; player < game.players; player++) game.player(player).slide = 0;
  if (popcnt(contenders) == 1 || game.attempt >= ATTEMPTS) return goFirst(game, contenders);
  game.attempt++;
  game.contenders = contenders;
  askForFlick(game);
}

export function flick(game: Race, strength: i32): void {
  const one = game.chance.roll(4);
  const other = game.chance.roll(4);
  game.racer.slide = strength + one + other - 5;
  game.flicked |= 1 << game.active;
  note(Event.Flicked, game.active, strength, game.racer.slide, one | (other << 8));
  if (game.contenders & ~game.flicked) askForFlick(game);
  else beginFlick(game, closest(game));
}
