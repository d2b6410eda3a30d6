import { amountLostInDivision, amountPastItsCap, negativeAmount } from './amounts';
import { whenSound, type Check } from './check';
import * as mechanics from './mechanics';
import { ownersWithoutClaims, priceNobodyCanPay, revealWithoutSecret } from './unreachable';

/** The checks of every game, whatever its engine. */
export const sharedChecks: Check[] = [
  negativeAmount,
  amountLostInDivision,
  amountPastItsCap,
  mechanics.twoActionsOfOneName,
  mechanics.twoKeptCardsOfOneName,
  mechanics.deckDrawnAnotherWay,
  mechanics.tooManyNumbersAsked,
  mechanics.conditionNeverHolds,
  mechanics.unevenTeams,
  ...[
    mechanics.deckWithoutRow,
    mechanics.nobodyCanWin,
    mechanics.pastTheBounds,
    mechanics.idleCounter,
    mechanics.emptyKind,
    mechanics.unusedDeck,
    mechanics.partnerWithoutTeams,
    mechanics.letThatLooksLikeASetting,
    mechanics.nothingEndsTheGame,
    ownersWithoutClaims,
    revealWithoutSecret,
    priceNobodyCanPay,
  ].map(whenSound),
];
