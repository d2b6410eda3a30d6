import { clipped, listed } from '@roadbook/lang/text';
import type { Heading, Words } from './en';

const figure = (number: number) => number.toLocaleString('de', { maximumFractionDigits: 10 });
const counted = (count: number, one: string, many = `${one}n`) => `${figure(count)} ${count === 1 ? one : many}`;
const contracts = (count: number) => counted(count, 'Auftrag', 'Aufträge');
const quoted = (text: string) => `„${clipped(text, 40)}“`;
const some = (items: string[]) =>
  listed(items.length > 6 ? [...items.slice(0, 5), `${figure(items.length - 5)} weitere`] : items, 'und');
const named = (names: string[]) => some(names.map(quoted));
const headed = (columns: Heading[]) => named(columns.map(({ heading }) => heading));

const formats = 'Lesen lassen sich Arbeitsmappen (.xlsx), CSV, TSV, GraphML und DOT.';

const fields: Record<string, string> = {
  from: 'Von',
  to: 'Nach',
  distance: 'Entfernung',
  one_way: 'Einbahnstraße',
  road_name: 'Straßenname',
  event_spaces: 'Ereignisfelder',
  kinds: 'Arten',
  name: 'Name',
  id: 'Kennung',
  latitude: 'Breitengrad',
  longitude: 'Längengrad',
  x: 'X',
  y: 'Y',
  kind: 'Typ',
  count: 'Anzahl',
  goods: 'Waren',
  payout: 'Lohn',
  bids: 'Alle fünf Gebote',
  carries: 'Kapazität',
  costs: 'Preis',
  sells: 'Verkaufspreis',
  title: 'Titel',
  timing: 'Wann',
  effects: 'Wirkung',
  says: 'Kartentext',
  value: 'Wert',
  roads: 'Straßen',
  size: 'Größe',
  bonus: 'Bonus',
  shows: 'Auslage',
  deck: 'Stapel',
};
const field = (name: string) => fields[name] ?? name.replace('bid', 'Gebot ');

const listings = {
  board: 'Straßen',
  places: 'Orte',
  contracts: 'Aufträge',
  trailers: 'Anhänger',
  events: 'Ereignisse',
  tiles: 'Plättchen',
  cards: 'Karten eigener Stapel',
  none: 'Nichts: weglassen',
};

export const de: Words = {
  field,
  listings,
  controls: { lists: 'Inhalt', scale: 'Länge eines Schritts', decimal: 'Dezimalzeichen', encoding: 'Zeichensatz' },

  row: (number) => `Zeile ${number}`,
  column: (number) => `Spalte ${number}`,
  node: (id) => `Knoten ${quoted(id)}`,
  edge: (from, to) => `Kante ${quoted(from)} - ${quoted(to)}`,

  tooManyFiles: (most) => `Auf einmal lassen sich höchstens ${most} Dateien oder Blätter einlesen.`,
  tooLarge: (megabytes) => `Eine Datei darf höchstens ${megabytes} MB haben.`,
  tooManyRows: (most) => `Eine Tabelle darf höchstens ${figure(most)} Zeilen haben.`,
  tooManyColumns: (most) => `Eine Tabelle darf höchstens ${most} Spalten haben.`,
  tooManyCells: (most) => `Auf einmal lassen sich höchstens ${figure(most)} Zellen einlesen, leere mitgezählt.`,
  unpacksTooFar: (megabytes) => `Eine Arbeitsmappe darf entpackt höchstens ${megabytes} MB haben.`,
  tooManyNodes: (most) => `Ein Graph darf höchstens ${figure(most)} Knoten haben.`,
  tooManyEdges: (most) => `Ein Graph darf höchstens ${figure(most)} Kanten haben.`,
  tooManyAttributes: (most) => `Knoten oder Kanten dürfen höchstens ${most} Attribute haben.`,
  tooDeep: (most) => `Teilgraphen dürfen höchstens ${most} Ebenen tief verschachtelt sein.`,
  tooDeepToRead: 'Diese Datei ist zu tief verschachtelt.',
  tooManyKinds: (most) => `Ein Spiel darf höchstens ${most} Arten haben.`,
  tooManyCards: (most) => `Ein Spiel darf höchstens ${figure(most)} Karten haben.`,
  tooManyPlaces: (most) => `Ein Spielplan darf höchstens ${figure(most)} Orte haben.`,
  tooManyRoads: (most) => `Ein Spielplan darf höchstens ${figure(most)} Straßen haben.`,
  tooManySpaces: (spaces, most) =>
    `Das ergibt ${figure(spaces)} Felder, und ein Spielplan hat höchstens ${figure(most)}.`,
  tooMuchText: (megabytes) => `Das ergibt mehr als die ${megabytes} MB einer Regeldatei.`,

  emptyFile: 'Die Datei ist leer.',
  notText: `Das ist kein Text. ${formats}`,
  otherFormat: (format) => `Das ist ${format}. ${formats}`,
  otherGraph: (format, tool) => `Das ist ${format}. Öffne die Datei in ${tool} und speichere sie als GraphML.`,
  drawing:
    'Das ist eine Zeichnung aus draw.io. Trage ihre Straßen in eine Tabelle ein, oder zeichne sie in yEd und speichere als GraphML.',
  otherWorkbook:
    'Das ist eine alte Excel-Arbeitsmappe oder eine mit Kennwort. Speichere sie ohne Kennwort als .xlsx oder als CSV.',
  otherArchive:
    'Das ist ein Archiv oder eine andere Art von Arbeitsmappe. Entpacke die Datei, oder speichere sie als .xlsx oder CSV.',
  badWorkbook: 'Diese Arbeitsmappe ist beschädigt oder unvollständig. Speichere sie noch einmal.',
  compressed: 'Diese Datei ist komprimiert. Entpacke sie zuerst.',
  unknownEncoding: (name) => `Kein Zeichensatz heißt ${quoted(name)}.`,
  notInEncoding: (name) => `Das ist kein Text im Zeichensatz ${name}.`,
  guessedEncoding: (name, sample) => `Als ${name} gelesen, das ergibt ${quoted(sample)}.`,
  nameEncoding: 'Sind das die falschen Buchstaben, wähle einen anderen „Zeichensatz“.',
  openQuote: (row) =>
    `In Zeile ${row} beginnt eine Zelle mit einem Anführungszeichen ("), endet aber nicht damit. Schreibe es in einer Zelle als "".`,
  dotUnexpected: (line, column, found) =>
    `Das ist kein gültiges DOT: In Zeile ${line}, Spalte ${column} steht unerwartet ${quoted(found)}. Ein Name mit Leer- oder Sonderzeichen braucht Anführungszeichen.`,
  dotUnclosed: 'Das ist kein gültiges DOT: Am Ende ist noch eine Klammer oder ein Anführungszeichen offen.',
  xmlEntities: 'Dieses XML deklariert eigene Entitäten, die GraphML nicht braucht. Entferne sie.',
  badXml: (_reason, line) => `Das ist kein wohlgeformtes XML. Der Fehler steht in Zeile ${line}.`,
  otherXml: (root) => `Dieses XML enthält ${quoted(root)}, kein GraphML.`,
  nodeWithoutId: 'Ein Knoten hat keine Kennung.',
  edgeWithoutEnd: 'Einer Kante fehlt der Anfang oder das Ziel.',
  strayEdge: (id) => `Eine Kante führt zu ${quoted(id)}, aber kein Knoten hat diese Kennung.`,
  noNodes: 'Der Graph hat keine Knoten.',
  graphIsBoard: 'Ein Graph ergibt Straßen und Orte, keine Karten.',
  hyperedges: (count) => `${counted(count, 'Hyperkante')} übersprungen: Eine Straße verbindet zwei Orte.`,
  byLabels: 'Die Orte heißen wie ihre Beschriftung.',
  sharedLabels: (count) => `${figure(count)} Knoten teilen sich eine Beschriftung, darum steht ihre Kennung dabei.`,
  arrows: 'Ein Pfeil wurde zur Einbahnstraße, zwei gleich lange Gegenpfeile zu einer gewöhnlichen Straße.',

  emptyTable: 'Die Tabelle ist leer.',
  noRows: 'Die Tabelle hat keine Zeilen unter ihren Überschriften.',
  noTable: 'Weggelassen: Die Überschriften nennen nichts, was ein Spiel hat.',
  skippedAbove: (count) => `${counted(count, 'Zeile')} über der Tabelle übersprungen.`,
  skippedRows: (places) => `${some(places)} übersprungen: Einheiten, Summen oder Anmerkungen.`,
  spilt: (place, cells, headings) =>
    `In ${place} stehen ${cells} Zellen unter ${counted(headings, 'Überschrift', 'Überschriften')}. ` +
    'Gib jeder Spalte eine Überschrift, und setze Namen und Zahlen mit Komma in Anführungszeichen.',
  readAs: (listing) => `Als ${listings[listing as keyof typeof listings]} gelesen.`,
  roadsOrContracts: (distance, payout) =>
    `Mit ${quoted(distance)} und ${quoted(payout)} können das Straßen oder Aufträge sein. Wähle unter „Inhalt“.`,
  deckOrPlaces: (count) =>
    `Die Spalte ${quoted(count)} zählt Karten, aber keine Spalte sagt, was sie tun. ` +
    'Ergänze eine Spalte „Wirkung“, oder wähle „Orte“ unter „Inhalt“.',
  noSuchColumn: (choice, columns) => `Unter ${headed(columns)} ist keine Spalte ${quoted(choice)}.`,
  missingColumns: (missing) => `Wähle eine Spalte für ${named(missing.map(field))}, oder ergänze sie in der Datei.`,
  rivalColumns: (name, columns) => `Für „${field(name)}“ kommen ${headed(columns)} in Frage. Wähle eine Spalte.`,
  whichDistance: (columns) => `Wähle, ob die „Entfernung“ unter ${headed(columns)} ist.`,
  took: (pairs) => `${some(pairs.map(([name, heading]) => `${quoted(heading)} als „${field(name)}“`))} gelesen.`,
  headless: 'Es gibt keine Überschriften, darum ist auch die erste Zeile eine Straße.',
  leftOut: (headings) => `${named(headings)} weggelassen.`,
  mixedUnits: (heading, units) =>
    `Die Spalte ${quoted(heading)} mischt ${some(units)}. Gib alle ihre Zahlen in einer Einheit an.`,
  twoReadings: (place, heading, digits) =>
    `${place}, Spalte ${quoted(heading)}: ${quoted(digits)} lässt sich auf zwei Arten lesen.`,
  nameDecimal: () => 'Wähle das „Dezimalzeichen“.',

  inCell: (place, heading, cell, problem) =>
    `${place}, Spalte ${quoted(heading)}${cell ? `: ${quoted(cell)}` : ''} ${problem}.`,
  stopped: (rows) => `Hier ist Schluss. Noch ungelesen: ${counted(rows, 'Zeile')}.`,
  needsName: 'ist leer, braucht aber einen Namen',
  needsNumber: 'ist leer, braucht aber eine Zahl',
  longName: (most) => `ist länger als die ${most} Zeichen eines Namens`,
  notNumber: 'ist keine Zahl',
  notWhole: 'muss eine ganze Zahl sein',
  outOfRange: (min, max) => `muss zwischen ${figure(min)} und ${figure(max)} liegen`,
  notAmong: (choices) => `muss eines hiervon sein: ${choices.join(', ')}`,
  notLike: (example) => `muss aussehen wie ${quoted(example)}`,
  notBids: 'muss aus fünf ganzen Zahlen mit Leerzeichen dazwischen bestehen',
  notPrice: 'muss ein Preis sein, etwa 300 oder 2 fuel and 50',
  unpaired: 'enthält ein #, oder eine Klammer oder ein Anführungszeichen ohne Gegenstück',
  builtIn: 'ist schon eingebaut. Gib deinem Stapel einen anderen Namen, oder wähle den Stapel unter „Inhalt“',
  twoRows: (deck, one, other) =>
    `Die Auslage des Stapels ${quoted(deck)} ist einmal ${one} und einmal ${other}. Gib nur eine Zahl an.`,

  distanceTable: (count) =>
    `Als Entfernungstabelle gelesen: Das ergibt ${counted(count, 'Straße')} in beide Richtungen.`,
  rowless: (names) => `${named(names)} als Ort gelesen, obwohl keine Zeile so heißt.`,
  dense: 'Das ist ein dichtes Netz. Leere die Zellen, wo keine Straße verlaufen soll.',
  placesAgain: (names) => `Mehrfach genannt, und es gilt die erste Zeile: ${named(names)}.`,
  noSuchSpace: (from, to, spaces, space) =>
    `Die Straße ${quoted(from)} - ${quoted(to)} hat ${counted(spaces, 'Feld', 'Felder')}, also kann Feld ${space} kein Ereignisfeld sein.`,
  merged: (count) => `${counted(count, 'Dublette')} zusammengelegt: Zwei Orte behalten eine Straße.`,
  keptShorter: (roads) => `Für ${some(roads)} gilt die kürzere Entfernung.`,
  loops: (names) => `${counted(names.length, 'Straße')} von einem Ort zu sich selbst übersprungen: ${named(names)}.`,
  tiny: (count) => `${counted(count, 'Entfernung', 'Entfernungen')} von 0 Schritten auf 1 Schritt verlängert.`,
  unmeasured: (count) => `${counted(count, 'Straße')} ohne Entfernung: je 1 Schritt lang.`,
  guessedScale: (scale) =>
    `Eine Entfernung von ${figure(scale)} ist ein Schritt. Für längere oder kürzere Straßen ändere die „Länge eines Schritts“.`,
  tryScale: (scale) => `Versuch es mit ${figure(scale)} als „Länge eines Schritts“.`,
  slow: (steps) => `Eine Straße ist im Mittel ${figure(steps)} Schritte lang, das fährt sich zäh.`,
  longRoad: (from, to, steps) =>
    `Die Straße ${quoted(from)} - ${quoted(to)} ist mit ${figure(steps)} Schritten viel länger als die meisten. Prüfe ihre Entfernung.`,
  board: (cities, junctions, roads, spaces, adding) =>
    `Der Spielplan ${adding ? 'bekommt' : 'hat'} ${counted(cities, 'Stadt', 'Städte')}, ` +
    (junctions ? `${counted(junctions, 'Kreuzung', 'Kreuzungen')}, ` : '') +
    `${counted(roads, 'Straße')} und ${counted(spaces, 'Feld', 'Felder')}${adding ? ' dazu' : ''}.`,
  noPositions: 'Kein Ort hat eine Position, darum ergibt sich die Lage aus den Straßen.',
  loose: (names) => `${named(names)}: keine Position auf diesem Spielplan, die Lage ergibt sich aus den Straßen.`,

  idle: (names) => `${contracts(names.length)} von einer Stadt zu sich selbst übersprungen: ${named(names)}.`,
  noCopies: (count) => `${counted(count, 'Zeile')} mit der Anzahl 0 übersprungen.`,
  noGoods: (count) => `${contracts(count)} ohne Waren: Es gilt je 1.`,
  noPayout: (count) => `${contracts(count)} ohne Lohn: Die Formel des Stapels bestimmt ihn.`,
  noBids: (count) => `${contracts(count)} ohne Gebote: Sie ergeben sich aus dem Lohn.`,
  contracts: (count, adding) => `Der Stapel ${adding ? 'bekommt' : 'hat'} ${contracts(count)}${adding ? ' dazu' : ''}.`,
  currency: (name, taken) =>
    taken ? `„${name}“ gilt als Währung des Spiels.` : `Die Löhne stehen in „${name}“. Das Spiel behält seine Währung.`,
  madeUp: (count) => `Für den Anfang sind ${count} Aufträge erfunden.`,
  strangers: (names) => `Aufträge nennen Orte, die der Spielplan nicht hat: ${named(names)}.`,
  needsCities: 'Ein Spiel braucht zwei Städte, zwischen denen Straßen hin und zurück führen.',
  needsContracts: (count) => `Ein Spiel braucht mehr als ${contracts(count)}.`,
  tilesInHaulage:
    'Plättchen gehören zu einem Rennen; Straßen, Aufträge, Anhänger und Ereignisse zu einem Frachtspiel. Lies sie getrennt ein.',
  nothingLeft: 'Es bleibt nichts zum Einlesen übrig.',

  knownPlaces: (names) => `Das Spiel hat ${named(names)} schon und behält seine Angaben dazu.`,
  knownRoads: (roads) => `Übersprungen, weil das Spiel dort schon eine Straße hat: ${some(roads)}.`,
  nothingNew: 'Das Spiel hat das alles schon.',
};
