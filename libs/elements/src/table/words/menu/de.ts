import type { en } from './en';

export const de: typeof en = {
  abandon: 'Das laufende Spiel aufgeben?',
  openRecord: 'Protokoll öffnen',
  recordIsSecret: 'Das Protokoll bleibt bis zum Spielende geheim.',
  maySaveRecord: (who) =>
    `Das Protokoll verrät alle Karten und die nächsten Würfe. ${who}, darf es gespeichert werden?`,
  agree: (who) => `Ich bin ${who}: ja`,
  showTips: 'Tipps für das erste Spiel',
  pace: 'Spieltempo',
  paces: { slow: 'Langsam', normal: 'Normal', fast: 'Schnell', instant: 'Sofort' },
};
