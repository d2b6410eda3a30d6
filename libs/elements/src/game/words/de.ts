import type { en } from './en';

export const de: typeof en = {
  cannotResume: 'Das gespeicherte Spiel ließ sich nicht fortsetzen. Dies ist ein neues.',
  newerSave: 'Eine neuere Version hat es gespeichert. Aktualisiere Roadbook.',
  damagedSave: 'Das Gespeicherte ist beschädigt.',
  otherSave: 'Dies ist eine neue Partie. Die frühere findest du im Menü unter „Gespeicherte Partien“.',
  none: 'Dieser Tisch hat keine weiteren Partien.',
  unknown: 'Unbekannte Partie',
  open: 'Öffnen',
  download: 'Herunterladen',
  remove: 'Löschen',
  sure: (title) => `„${title}“ aus diesem Browser löschen? Das lässt sich nicht rückgängig machen.`,
  mayBeCleared:
    'Ein Browser kann löschen, was eine Website speichert: Safari tut es nach sieben Tagen ohne Besuch. Im Menü sicherst du die Partie als Datei.',
};
