/* The rows that every engine has. The script machine runs them. */
import * as limits from '../limits';
import type { Primitives } from './rows';

// prettier-ignore
export const sharedPrimitives = {
  settings: {
    players: { type: 'range', default: { min: 2, max: 6 }, min: 1, max: limits.players, help: 'The fewest and the most players.' },
    teams: { type: 'number', default: 0, min: 0, max: limits.players / 2, help: 'How many teams are seated in turn. 0 is none, and 1 is everyone together against the game.' },
    usual_ending: { type: 'switch', default: true, help: "Whether the game ends in the engine's own way. Rules and the round limit can always end it." },
  },
  triggers: {
    setup: { gives: ['player', 'spot'], help: 'The usual set-up is done. Once for each player.' },
    round: { gives: [], nowhere: true, help: "A round begins. It fires for no player, except on a card, where it is its holder's." },
    turn: { gives: ['player', 'spot'], help: 'A turn begins, before the dice or the draw.' },
    turnEnd: { form: 'turn end', gives: ['player', 'spot'], help: 'A turn is over.' },
    end: { gives: ['player', 'spot'], help: 'The game has ended, and the winner is not yet known. Once for each player, and it may ask nothing.' },
  },
  effects: {
    missTurns: { form: 'miss N turns', needs: ['player'], help: 'The player sits out that many turns. Missed turns add up.' },
    takeAnotherTurn: { form: 'take another turn', needs: ['player'], help: "One more turn after this one, if it is the player's. An extra turn grants no other." },
    win: { form: 'win', needs: ['player'], help: 'The player wins, with their team, and the game ends at once.' },
    everyoneLoses: { form: 'everyone loses', help: 'The game ends at once, with no winner.' },
    endGame: { form: 'end the game', help: 'The game ends at once, and the best score wins.' },
    endAfterRound: { form: 'end the game after this round', help: 'The round is played out, and the best score wins.' },
    gainUnit: { form: 'gain N UNIT [at PLACE]', help: 'Adds to a counter, up to its top.' },
    loseUnit: { form: 'lose N [UNIT] [at PLACE]', also: ['pay N UNIT [at PLACE]'], money: true, help: 'Takes from a counter, down to its bottom.' },
    setUnit: { form: 'set UNIT [at PLACE] to N', signed: true, help: 'Sets a counter, within its range. N may be negative.' },
    payTo: { form: 'pay N [UNIT] to WHO', needs: ['player'], money: true, help: 'The player gives it to each of them: money even into debt, and of anything else as much as they have.' },
    collectFrom: { form: 'collect N [UNIT] from WHO', needs: ['player'], money: true, help: 'Each of them gives it to the player, in the same way.' },
    claim: { form: 'claim', needs: ['player'], components: ['flag'], help: "The place at hand becomes the player's, whoever had it." },
    release: { form: 'release', needs: ['spot'], help: "The place at hand becomes nobody's." },
    drawCards: { form: 'draw N from DECK [keep M]', needs: ['player'], cap: limits.row, help: 'The player draws 20 cards at most. With `keep` they pick in secret, and the rest stay hidden.' },
    buyCard: { form: 'buy from DECK', needs: ['player'], asks: true, help: "The player may buy one card of the deck's row that they can pay for." },
    discardThisCard: { form: 'discard this card', needs: ['holder'], help: 'The card that says so is given up.' },
    takeIt: { form: 'take it', needs: ['player', 'card'], help: 'The card at hand goes to the player. A row is refilled, and freight goes only where it fits.' },
    giveIt: { form: 'give it to WHO', needs: ['card'], onePlayer: true, help: 'The card at hand goes to one other player, in the same way.' },
    discardIt: { form: 'discard it', needs: ['card'], help: 'The card at hand is discarded.' },
    ask: { form: 'ask COUNTER from N to M [by STEP]', needs: ['player'], asks: true, help: 'The player picks one of 101 numbers at most, and it goes into their counter.' },
    askInSecret: { form: 'ask COUNTER from N to M [by STEP] in secret', needs: ['player'], asks: true, components: ['answerSlip'], help: 'The answer is set aside, and the counter keeps its value for now.' },
    reveal: { form: 'reveal COUNTER', help: "Everyone's secret answers go into that counter. The game's end does the same." },
    movePiece: { form: 'move PIECE N towards TARGET', help: 'The piece takes a shortest way to a player, piece or place, and stops on arriving.' },
    putPiece: { form: 'move PIECE there', needs: ['spot'], help: 'The piece jumps to the place at hand.' },
  },
  shorthands: {
    discardACard: { form: 'discard a card from DECK', needs: ['player'], means: ({ deck }) => ({ for: { how: 'a', zone: 'held', deck: deck! }, effects: [{ do: 'discardIt' }] }), help: 'The player gives up one of their cards of that deck.' },
  },
  values: {
    round: { help: 'The round, counted from 1.' },
    seat: { needs: ['player'], help: "The player's place in the turn order, counted from 1." },
    players: { help: 'How many are playing.' },
    rank: { needs: ['player'], help: '1 plus the players strictly ahead, by score or in a race by row.' },
    score: { needs: ['player'], help: "What the player is judged by: the game's `score:`, or else money or points." },
    steps: { needs: ['drive'], help: 'How many spaces or tiles the drive covered.' },
    owned: { needs: ['spot'], help: '1 if someone has claimed the place at hand.' },
    mine: { needs: ['player'], help: '1 if the player has claimed the place at hand.' },
    claims: { needs: ['player'], help: 'The places that the player has claimed.' },
    counter: { form: 'COUNTER', help: "A counter: the player's, the table's, or that of the place or card at hand." },
    kind: { form: 'KIND', help: '1 if the card, tile or place at hand is of that kind.' },
    holding: { form: 'holding KIND', needs: ['player'], sorts: ['trailer', 'card', 'event'], help: "The player's trailers or open cards of that kind." },
    holdingCard: { form: 'holding CARD', needs: ['player'], help: "The player's open copies of that card." },
    of: { form: 'VALUE of WHO', help: "One player's value, or 0 if there is nobody." },
    at: { form: 'VALUE at PLACE', help: 'The value with that place at hand.' },
    total: { form: 'total VALUE', help: "The sum of everyone's." },
    most: { form: 'most VALUE', help: "The highest of everyone's." },
    least: { form: 'least VALUE', help: "The lowest of everyone's." },
    awayFrom: { form: 'away from TARGET', needs: ['spot'], help: 'The fewest steps by road from the player or place at hand, ignoring markers. With no way it is 1,000,000.' },
  },
} as const satisfies Partial<Primitives>;

/** The effects that end a game. */
export const endingEffects: string[] = [
  'win',
  'everyoneLoses',
  'endGame',
  'endAfterRound',
] satisfies (keyof typeof sharedPrimitives.effects)[];
