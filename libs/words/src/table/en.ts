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

  badSeat: (seat: string) => `A seat cannot be “${seat}”. Use human, random, greedy or search.`,
  seatCount: (title: string, min: number, max: number, given: number) =>
    `${title} is for ${min === max ? min : `${min} to ${max}`} players, but seats lists ${given}.`,
  badSet: (pair: string) => `“${pair}” sets nothing. Write set="dice=1; starting_money=8000".`,
  badPace: (pace: string) => `The pace cannot be “${pace}”. Use slow, normal, fast or instant.`,
  cannotResume: 'The saved game could not be resumed, so this is a new one.',
  cannotSave: 'This browser cannot keep the game. Save its record before you leave.',

  player: (player: number) => `Player ${player}`,
  bot: (player: number) => `Bot ${player}`,
  levels: { random: 'easy', greedy: 'normal', search: 'hard' },
  you: 'you',
  players: 'Players',
  round: (round: number) => (round ? `Round ${round}` : 'Set-up'),
  yourTurn: 'Your turn.',
  turnOf: (who: string) => `${who}’s turn.`,
  decides: (who: string) => `${who} decides.`,
  youDecide: 'You decide.',
  waitFor: (who: string) => `Wait for ${who}.`,
  handOver: (who: string) => `Pass the screen to ${who}.`,
  takeOver: (who: string) => `I am ${who}: show my cards`,
  hand: 'Cards',

  undo: 'Undo',
  cannotUndo: 'Nothing to undo. A roll, a card seen or a turn ended is final.',
  hint: 'Hint',
  hinted: (action: string) => `Hint: ${action}`,
  doIt: 'Do it',
  gotIt: 'Got it',
  noTips: 'No more tips',
  pin: 'Keep the dashboard on screen',
  panels: 'Log and rules',
  log: 'Log',
  earlier: 'Show earlier events',
  rules: 'Rules',
  explore: 'Board',
  menu: 'Menu',
  close: 'Close',
  cancel: 'Cancel',
  newGame: 'New game',
  abandon: 'Give up the game on the table?',
  saveRecord: 'Save record',
  openRecord: 'Open record',
  recordIsSecret: 'The record is secret until the game is over.',
  showTips: 'Tips for a first game',
  pace: 'Pace of play',
  paces: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },

  gameOver: 'Game over',
  endedAfter: (rounds: number, hitLimit: boolean) =>
    `${hitLimit ? 'The round limit ended the game' : 'The game ended'} in round ${rounds}.`,
  playAgain: 'Play again',
  seeBoard: 'See the board',
  seeResult: 'See the result',
};
