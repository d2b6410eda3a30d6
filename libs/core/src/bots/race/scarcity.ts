/* Where surfaces must match, the tiles that fit may be enough for one road, but not for two. */
import { Hands } from '../../kernel/memory';
import { countUnseen } from '../../race/secrets';
import { HeldTile, Race } from '../../race/state';
import { isUsefulRoad } from './costs';
import { courseOf } from './course';

/** A gap takes this many tiles, since not every one fits it. */
const TILES_PER_GAP: f32 = 1.4;

/** In the deck and the discards, and in hands that cannot be seen. */
export function roadsToDraw(game: Race): i32 {
  let roads = 0;
  countUnseen(game);
  for (let kind = 0; kind < game.rules.tileKinds && game.deck.length; kind++)
    if (isUsefulRoad(game.rules, game.tile(kind))) roads += game.rules.unseen[kind];
  for (let i = 0; i < game.discards.length; i++) roads += i32(isUsefulRoad(game.rules, game.tile(game.discards[i])));
  return roads;
}

function roadsIn(game: Race, held: Hands<HeldTile>, player: i32): i32 {
  let roads = 0;
  for (let i = held.from(player); i < held.to(player); i++)
    roads += i32(isUsefulRoad(game.rules, game.tile(held[i].card)));
  return roads;
}

/** Whether the player leaves the last tiles to a rival who is nearer the end, since otherwise no road would get there. */
export function givesWay(game: Race, player: i32): bool {
  if (!game.rules.surfacesMustMatch) return false;
  const own = courseOf(game, player).gaps;
  let fewest = own + 1;
  for (let rival = game.leftOf(player); rival != player; rival = game.leftOf(rival)) {
    const gaps = courseOf(game, rival).gaps;
    if (gaps < own || (gaps == own && rival < player)) fewest = min(fewest, gaps);
  }
  const left = roadsToDraw(game) + roadsIn(game, game.hands, player) + roadsIn(game, game.planned, player);
  return fewest > 0 && fewest <= own && <f32>left < TILES_PER_GAP * <f32>(own + fewest);
}
