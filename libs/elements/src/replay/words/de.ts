import type { en } from './en';

export const de: typeof en = {
  controls: 'Wiedergabe',
  play: 'Abspielen',
  pause: 'Anhalten',
  back: 'Eine Aktion zurück',
  forward: 'Eine Aktion weiter',
  previousTurn: 'Voriger Zug',
  nextTurn: 'Nächster Zug',
  atStart: 'Hier beginnt das Spiel.',
  atEnd: 'Hier endet die Aufzeichnung.',
  position: 'Stelle im Spiel',
  step: (step, steps) => `Aktion ${step} von ${steps}`,
  seenBy: 'Aus Sicht von',
  spectator: 'Zuschauer',
  active: 'Wer am Zug ist',
  noSource: 'Gib die Adresse eines gespeicherten Spiels an, etwa src="./final.json".',
  badSeat: (seat, seats) => `seat="${seat}" ist kein Platz. Möglich sind 1 bis ${seats}, "active" und "spectator".`,
  badStep: (step) => `step="${step}" ist keine Stelle im Spiel. Möglich sind eine Zahl von Aktionen ab 0 und "end".`,
};
