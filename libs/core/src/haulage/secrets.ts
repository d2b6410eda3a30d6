import { botShuffle } from '../kernel/bot-random';
import { NONE, UNKNOWN } from '../kernel/memory';
import { gather } from '../script/decks';
import { imagineDrawn, strike, strikeAll } from '../script/secrets';
import { Haulage } from './state';

export function concealContracts(game: Haulage, viewer: i32): void {
  game.pile.fill(UNKNOWN);
  game.unused.fill(UNKNOWN);
  for (let player = 0; player < game.players; player++) {
    for (let i = game.contracts.from(player); i < game.contracts.to(player) && player != viewer; i++) {
      if (!game.contracts[i].open) game.contracts[i].card = UNKNOWN;
    }
  }
}

export function imagineContracts(game: Haulage): void {
  const unseen = game.unused;
  gather(game.rules.contracts, 0, game.rules.contractKinds, unseen);
  strike(unseen, game.lot);
  strikeAll(unseen, game.display);
  strikeAll(unseen, game.spentContracts);
  for (let i = 0; i < game.contracts.length; i++) strike(unseen, game.contracts[i].card);
  imagineDrawn(game, NONE, unseen, false);
  botShuffle(unseen);
  for (let i = 0; i < game.contracts.length; i++)
    if (game.contracts[i].card == UNKNOWN) game.contracts[i].card = unseen.pop();
  for (let i = 0; i < game.pile.length; i++) game.pile[i] = unseen.pop();
  imagineDrawn(game, NONE, unseen, true);
}
