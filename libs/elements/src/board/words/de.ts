import type { en } from './en';

const list = (items: string[]) => items.join(', ') || 'keine';

export const de: typeof en = {
  board: (title) => `Der Spielplan von ${title}`,
  table: (rows, columns, blocked) =>
    `Ein Tisch mit ${rows} Reihen und ${columns} Spalten.${blocked ? ` Gesperrte Felder: ${blocked}.` : ''}`,
  finish: 'Ziel',
  road: (from, to, steps, oneWay) =>
    `${from} nach ${to}: ${steps} ${steps === 1 ? 'Schritt' : 'Schritte'}${oneWay ? ', Einbahnstraße' : ''}`,
  drive: (from, steps) => `Von ${from} mit einer ${steps}`,
  exact: 'Genauer Halt',
  short: 'Vorzeitiger Halt',
  stops: (exact, short) => `Genaue Halte: ${list(exact)}. Vorzeitige Halte: ${list(short)}.`,
  noSuchSpace: (attribute, id, example) =>
    `${attribute}: Dieser Spielplan hat kein Feld „${id}“. Nenne einen Ort wie ${example} oder ein Feld zwischen zwei Orten.`,
  badSteps: (steps, most) => `steps muss eine ganze Zahl von 1 bis ${most} sein, nicht „${steps}“.`,
  stepsNeedFrom: 'steps braucht ein Startfeld im Attribut from.',
  onlyHaulage: (attribute, title) => `${attribute} braucht eine Straßenkarte, und ${title} hat keine.`,
  noCard: (examples) => `Nenne im Attribut card eine Karte, etwa: ${list(examples)}.`,
  noSuchCard: (card, title, examples) =>
    `${title} hat keine Karte „${card}“. Die Karten heißen etwa: ${list(examples)}.`,
};
