import { de as game } from '@roadbook/words/game/de';
import type { en } from './en';

export const de: typeof en = {
  player: game.player,
  bot: game.bot,
  loading: 'Wird geladen …',
  cannotShow: 'Roadbook kann das nicht anzeigen',
  noWasm:
    "Diese Seite blockiert WebAssembly. Ihre Content Security Policy muss 'wasm-unsafe-eval' in script-src erlauben.",
  unexpected: (message) => `Etwas ist schiefgegangen: ${message}`,
  noRules: 'Gib die Regeln an: ein mitgeliefertes Spiel wie rules="auf-achse" oder die Adresse einer .rules-Datei.',
  unknownRules: (name, shipped) =>
    `Kein mitgeliefertes Spiel heißt „${name}“. Nimm ${shipped.join(', ')} oder die Adresse einer .rules-Datei.`,
  badSeat: (seat) => `Ein Platz kann nicht „${seat}“ sein. Nimm human, random, greedy oder search.`,
  seatCount: (title, min, max, given) =>
    `${title} ist für ${min === max ? min : `${min} bis ${max}`} Spieler, aber seats nennt ${given}.`,
  badSet: (pair) => `„${pair}“ stellt nichts ein. Schreibe set="dice=1; starting_money=8000".`,
  badPace: (pace) => `Das Tempo kann nicht „${pace}“ sein. Nimm slow, normal, fast oder instant.`,
  savedGames: 'Gespeicherte Partien',
  cannotSave: 'Dieser Browser kann das Spiel nicht speichern. Speichere das Protokoll, bevor du gehst.',

  levels: { random: 'leicht', greedy: 'normal', search: 'schwer' },
  you: 'du',
  players: 'Spieler',
  round: (round) => (round ? `Runde ${round}` : 'Aufbau'),
  yourTurn: 'Du bist am Zug.',
  turnOf: (who) => `${who} ist am Zug.`,
  decides: (who) => `${who} entscheidet.`,
  youDecide: 'Du entscheidest.',
  learning: 'Die Bots lernen die Regeln.',
  waitFor: (who) => `Warte auf ${who}.`,
  handOver: (who) => `Gib den Bildschirm an ${who} weiter.`,
  takeOver: (who) => `Ich bin ${who}: weiter`,
  hand: 'Karten',

  undo: 'Rückgängig',
  cannotUndo: 'Nichts zurückzunehmen. Ein Wurf, eine gesehene Karte und ein beendeter Zug sind endgültig.',
  hint: 'Vorschlag',
  hinted: (action) => `Vorschlag: ${action}`,
  doIt: 'Ausführen',
  gotIt: 'Verstanden',
  noTips: 'Keine Tipps mehr',
  pin: 'Die Tafeln eingeblendet lassen',
  panels: 'Verlauf und Regeln',
  log: 'Verlauf',
  earlier: 'Frühere Ereignisse zeigen',
  rules: 'Regeln',
  explore: 'Plan',
  menu: 'Menü',
  close: 'Schließen',
  cancel: 'Abbrechen',
  newGame: 'Neues Spiel',
  saveRecord: 'Protokoll speichern',
  recordTaken: 'Hier wurde das Protokoll gespeichert. Es zeigt alle Karten und die nächsten Würfe.',
  badRecord: (fault) => `Das ist kein Protokoll, das Roadbook lesen kann. Der Grund, auf Englisch: ${fault}`,

  gameOver: 'Spielende',
  endedAfter: (rounds, hitLimit) =>
    hitLimit ? `Das Rundenlimit hat das Spiel in Runde ${rounds} beendet.` : `Das Spiel endete in Runde ${rounds}.`,
  playAgain: 'Noch einmal',
  seeBoard: 'Spielplan ansehen',
  seeResult: 'Ergebnis ansehen',
};
