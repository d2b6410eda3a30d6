import type { SharedEvent, SharedRefusal } from '@roadbook/engine';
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

  loading: 'Loading…',
  cannotShow: 'Roadbook cannot show this',
  noWasm: "This page blocks WebAssembly. Its content security policy must allow 'wasm-unsafe-eval' in script-src.",
  unexpected: (message: string) => `Something went wrong: ${message}`,
  unreachable: (url: string) =>
    `${url} could not be fetched. Check the address, and that its site allows this one (CORS).`,
  notFound: (url: string, status: number) => `There is no file at ${url} (status ${status}).`,
  noRules: 'Give the rules: a shipped game such as rules="auf-achse", or the address of a .rules file.',
  unknownRules: (name: string, shipped: string[]) =>
    `No shipped game is called “${name}”. Use ${shipped.join(', ')}, or the address of a .rules file.`,

  player: (player: number) => `Player ${player}`,
  bot: (player: number) => `Bot ${player}`,
  levels: { random: 'easy', greedy: 'normal', search: 'hard' },
};
