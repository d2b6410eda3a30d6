import type { en } from './en';

export const de: typeof en = {
  events: {
    turn: (who, { round }) => `Runde ${round}: ${who}`,
    missedTurn: (who) => `${who} setzt aus.`,
    ruleFired: (who, { rule }) => `Hausregel${who && ` für ${who}`}: ${rule}.`,
    willMiss: (who, { turns }) => `${who} muss ${turns === 1 ? 'einmal' : `${turns}-mal`} aussetzen.`,
    willGoAgain: (who) => `${who} ist gleich noch einmal am Zug.`,
    won: (who) => `${who} gewinnt.`,
  },
  refusals: {
    unknownAction: 'Diese Aktion gibt es in diesem Spiel nicht.',
    gameOver: 'Das Spiel ist zu Ende.',
    notYourDecision: 'Erst muss jemand anderes entscheiden.',
    notNow: 'Vorher ist noch etwas anderes zu entscheiden.',
    forbidden: 'Eine Regel verbietet das.',
    usedUp: 'Diese Aktion ist aufgebraucht.',
    notHere: 'Diese Aktion geht nur an einem anderen Ort.',
    conditionFails: 'Die Bedingung dieser Aktion ist nicht erfüllt.',
    notYourAction: 'Diese Aktion steht auf einer Karte, die du nicht hast.',
    cannotAfford: 'Du kannst den Preis nicht zahlen.',
    notYourCard: 'Diese Karte hast du nicht.',
    playsItself: 'Diese Karte wirkt von selbst.',
    noSuchAnswer: 'Das ist keine der Antworten.',
  },
  winners: (names) =>
    names.length === 1 ? `${names[0]} gewinnt!` : `${new Intl.ListFormat('de').format(names)} teilen sich den Sieg!`,
  play: (card) => `„${card}“ ausspielen`,
  endings: {
    usual: () => 'Das Spiel endete wie üblich.',
    rule: (rule) => `„${rule}“ hat das Spiel beendet.`,
    limit: () => 'Das Spiel hat sein Rundenlimit erreicht.',
  },
  player: (player) => `Spieler ${player}`,
  bot: (player) => `Bot ${player}`,
};
