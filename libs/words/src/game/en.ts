import type { SharedEvent, SharedRefusal } from '@roadbook/runtime';
import type { Sentences } from '../sentences';

const events: Sentences<SharedEvent> = {
  turn: (who, { round }) => `Round ${round}: ${who}`,
  missedTurn: (who) => `${who} missed a turn.`,
  ruleFired: (who, { rule }) => `House rule for ${who}: ${rule}.`,
  willMiss: (who, { turns }) => `${who} will miss ${turns === 1 ? 'a turn' : `${turns} turns`}.`,
  willGoAgain: (who) => `${who} will take another turn.`,
  won: (who) => `${who} won.`,
};

const refusals: Record<SharedRefusal, string> = {
  unknownAction: 'This game has no such action.',
  gameOver: 'The game is over.',
  notYourDecision: 'Another player must decide first.',
  notNow: 'Something else must be settled first.',
};

export const en = {
  events,
  refusals,
  winners: (names: string[]) =>
    names.length === 1 ? `${names[0]} wins!` : `${new Intl.ListFormat('en').format(names)} share the win!`,
  player: (player: number) => `Player ${player}`,
  bot: (player: number) => `Bot ${player}`,
};
