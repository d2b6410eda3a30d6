import type { en } from './en';

export const de: typeof en = {
  outOf: (counter, value, max) => `${counter} ${value} von ${max}`,
  score: 'Wertung',
  scoreChart: 'Wertung nach jeder Runde',
  team: (team) => `Team ${team}`,
  together: 'Zusammen',
  lastRound: 'Letzte Runde',
  inSecret: 'geheim',

  actions: 'Aktionen',
  aboutActions: 'Was die Aktionen bewirken',
  play: 'Ausspielen',
  cardsOf: (who) => `Karten von ${who}`,
  faceDown: (deck, count) => `${deck}: ${count} verdeckt`,
  row: (deck, pile) => `${deck}: die Auslage, und ${pile} im Stapel`,
  emptyRow: 'Es liegt keine Karte aus.',
  market: 'Markt',
  fromDeck: 'Vom Stapel ziehen',

  answers: 'Antworten',
  asked: (source, who) => `${source}: ${who} muss antworten.`,
  places: 'Orte zur Wahl',
  forbidden: 'Verbotene Orte',
  pickPlace: 'Wähle einen markierten Ort auf dem Plan.',
  pickCard: 'Drücke auf die Karte deiner Wahl.',
  pickDie: 'Drücke auf den Würfel deiner Wahl.',
  ways: (place, count) => `${count} Wege: ${place}`,
  less: 'Weniger',
  more: 'Mehr',
  amount: 'Anzahl',
  choose: (amount) => `${amount} wählen`,
  secretAnswer: 'Die anderen sehen deine Antwort nicht.',

  tasks: {
    market: 'Nimm ein Plättchen vom Markt, oder zieh vom Stapel.',
    move: (range) => `Fahre kostenlos bis zu ${range} Plättchen weit, oder bleib stehen.`,
    push: (who, range) =>
      `Schiebe ${who} bis zu ${range} ${range === 1 ? 'Schritt' : 'Schritte'} weit, oder gar nicht.`,
    stay: 'Bleib stehen.',
  },
  tip: 'Dieses Spiel hat eigene Aktionen. Das Fragezeichen daneben erklärt jede davon.',

  key: 'Zeichen',
  onBoard: 'Auf dem Plan',
  ownedBy: (who) => `gehört ${who}`,
};
