import { en } from './en';

const { range } = en;

export const de: typeof en = {
  subtitle: (min, max) => `Zum Ausdrucken, für ${range(min, max)} ${max === 1 ? 'Person' : 'Personen'}`,
  onlyChanges: (base) => `Nur die Unterschiede zu ${base}`,
  contents: 'In dieser Datei',
  range,
  page: (page) => `Seite ${page}`,
  rules: 'Einstellungen und Hausregeln',
  parts: {
    contracts: 'Aufträge',
    otherCards: 'Ereignisse, Anhänger und Lkw-Karten',
    board: 'Spielplan',
    counters: 'Lkw und Marker',
    ledger: 'Kassenbuch',
    sets: 'Plättchen, ein Satz je Person',
    supply: 'Tankstellen und der zusätzliche Start',
    dashboards: 'Armaturenbretter und Autos',
    aids: 'Schablonen, Abstandhalter und Messlatte',
    table: 'Tisch, falls deiner nicht reicht',
  },
  backs: 'Rückseiten',
  sheet: (number, of) => `Bogen ${number} von ${of}`,
  howTo: 'Drucken',
  trueSize: 'Drucke mit 100 %, nicht „an Seite anpassen“. Der Balken unten muss 50 mm lang sein.',
  twoSided: (first, last) =>
    `Drucke die Seiten ${range(first, last)} beidseitig auf Karton, an der langen Kante gewendet, den Rest einseitig. Schneide von Marke zu Marke.`,
  joining: 'Beschneide die großen Bögen an ihren Marken und klebe sie nach dem Plan zusammen.',
  needs: 'Außerdem brauchst du',
  dice: (count, sides) => `${count} Würfel mit ${sides} Seiten`,
  pencil: 'einen Bleistift',
  scissors: 'Schere und Klebeband',
  takeOut: 'Aus dem Grundspiel nehmen',
  missingLetters: (letters) =>
    `Es gibt kein PDF, weil der Schrift diese Zeichen fehlen: ${letters}\nÄndere sie, oder gib eine Schrift an, die sie hat: roadbook print --font DATEI.ttf`,
  leftBlank: 'Diese Seite ist leer, damit Vorder- und Rückseiten zusammenpassen.',

  carries: (goods) => `Fasst ${goods}`,
  loadHere: 'Lege geladene Aufträge und Anhänger neben diese Karte.',
  ledgerHelp: 'Schreibe jeden neuen Kontostand unter den letzten.',
  player: (number) => `Person ${number}`,
};
