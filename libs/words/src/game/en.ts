import type { ScriptEvent, SharedEvent, SharedRefusal } from '@roadbook/runtime';
import type { Sentences } from '../sentences';

/** The events that any game can have. The others are in `mechanics`. */
export type CommonEvent = Exclude<SharedEvent, ScriptEvent> | Extract<ScriptEvent, { type: 'ruleFired' }>;

const events: Sentences<CommonEvent> = {
  turn: (who, { round }) => `Round ${round}: ${who}`,
  missedTurn: (who) => `${who} missed a turn.`,
  ruleFired: (who, { rule }) => `House rule${who && ` for ${who}`}: ${rule}.`,
  willMiss: (who, { turns }) => `${who} will miss ${turns === 1 ? 'a turn' : `${turns} turns`}.`,
  willGoAgain: (who) => `${who} will take another turn.`,
  won: (who) => `${who} won.`,
};

const refusals: Record<SharedRefusal, string> = {
  unknownAction: 'This game has no such action.',
  gameOver: 'The game is over.',
  notYourDecision: 'Another player must decide first.',
  notNow: 'Something else must be settled first.',
  forbidden: 'A rule forbids that.',
  usedUp: 'That action is used up.',
  notHere: 'That action is for another place.',
  conditionFails: 'The condition of that action is not met.',
  notYourAction: 'That action is on a card that you do not hold.',
  cannotAfford: 'You cannot pay the price.',
  notYourCard: 'You do not hold that card.',
  playsItself: 'That card takes effect by itself.',
  noSuchAnswer: 'That is not one of the answers.',
};

export const en = {
  events,
  refusals,
  winners: (names: string[]) =>
    names.length === 1 ? `${names[0]} wins!` : `${new Intl.ListFormat('en').format(names)} share the win!`,
  play: (card: string) => `Play “${card}”`,
  endings: {
    usual: () => 'The game ended in the usual way.',
    rule: (rule: string) => `“${rule}” ended the game.`,
    limit: () => 'The game reached its round limit.',
  },
  player: (player: number) => `Player ${player}`,
  bot: (player: number) => `Bot ${player}`,
};
