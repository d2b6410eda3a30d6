import type { en } from './en';

export const de: typeof en = {
  events: {
    turn: (who, { round }) => `Runde ${round}: ${who}`,
    missedTurn: (who) => `${who} setzt aus.`,
    ruleFired: (who, { rule }) => `Hausregel für ${who}: ${rule}.`,
    willMiss: (who, { turns }) => `${who} muss ${turns === 1 ? 'einmal' : `${turns}-mal`} aussetzen.`,
    willGoAgain: (who) => `${who} ist gleich noch einmal am Zug.`,
    won: (who) => `${who} gewinnt.`,
  },
  refusals: {
    unknownAction: 'Diese Aktion gibt es in diesem Spiel nicht.',
    gameOver: 'Das Spiel ist zu Ende.',
    notYourDecision: 'Erst muss jemand anderes entscheiden.',
    notNow: 'Vorher ist noch etwas anderes zu entscheiden.',
  },
  winners: (names) =>
    names.length === 1 ? `${names[0]} gewinnt!` : `${new Intl.ListFormat('de').format(names)} teilen sich den Sieg!`,
  player: (player) => `Spieler ${player}`,
  bot: (player) => `Bot ${player}`,
};
