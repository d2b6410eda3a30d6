import type { Cell, Tile, TileRoad } from '@roadbook/ruleset';
import type { en } from './en';

const list = (items: string[]) => new Intl.ListFormat('de').format(items);
const fields = (n: number) => `${n} ${n === 1 ? 'Feld' : 'Felder'}`;
const cell = ({ row, column }: Cell) => `Reihe ${row}, Spalte ${column}`;
const span = (name: string, from: number, length: number) =>
  length > 1 ? `${name}n ${from} bis ${from + length - 1}` : `${name} ${from}`;
const block: typeof en.block = (it) => `${span('Reihe', it.row, it.rows)}, ${span('Spalte', it.column, it.columns)}`;
const both: typeof en.both = ({ gas, speed }) =>
  list([gas ? `${gas} Benzin` : '', speed ? `${speed} Tempo` : ''].filter(Boolean)) || 'nichts';

const trackers = { gas: 'Benzin', speed: 'Tempo' };
const sides = { N: 'Norden', E: 'Osten', S: 'Süden', W: 'Westen' };
const surfaces = { gravel: 'Schotter', paved: 'Landstraße', highway: 'Autobahn' };
const roads = (all: TileRoad[]) =>
  all.map((road) => `${surfaces[road.surface]} nach ${list(road.sides.map((side) => sides[side]))}`).join('; ');
const title = ({ kind, title }: Tile) =>
  kind === 'station' ? 'Tankstelle' : kind === 'start_finish' ? 'Start/Ziel' : title;

export const de: typeof en = {
  events: {
    flicked: (who, { strength, slide }) => `${who} schnippt mit Stärke ${strength}, das Auto rutscht bis ${slide}.`,
    goesFirst: (who, { byChance }) => `${who} beginnt${byChance ? ', durch das Los' : ''}.`,
    started: (who, { extra, column }) =>
      extra ? `Der zusätzliche Start kommt in Spalte ${column}.` : `${who} startet in Spalte ${column}.`,
    drew: (who, { tile }) => `${who} zieht ${tile ?? 'ein Plättchen'}.`,
    reshuffled: () => 'Die Ablage wird zu einem neuen Stapel gemischt.',
    lifted: (who, it) => `${who} nimmt ${it.tile} von ${cell(it)} auf${it.kept ? '' : '; es kommt aus dem Spiel'}.`,
    tookStation: (who) => `${who} nimmt eine Tankstelle.`,
    pitStop: (who, it) => `${who} macht einen Boxenstopp für ${both(it)}.`,
    placed: (who, it) => `${who} legt ${it.tile} ${it.covered ? `über ${it.covered} ` : ''}auf ${cell(it)}.`,
    reserved: (who, it) => `${who} reserviert ${block(it)} für ${it.tile}.`,
    completed: (who, { tile, bonus }) => `${who} vollendet ${tile}${bonus ? ` und erhält ${bonus} als Bonus` : ''}.`,
    scored: (who, { amount, tracker }) => `${who} nimmt ${amount} ${trackers[tracker]}.`,
    penalised: (who, it) => `${who} erhält eine Strafe von ${it.amount} und zahlt ${both(it)}.`,
    planned: (who, { tile }) => `${who} plant ${tile} ein.`,
    offered: (who, { tile }) => `${who} wirft ${tile} ab.`,
    passed: (who) => `${who} passt.`,
    took: (who, { tile }) => `${who} nimmt ${tile}.`,
    discarded: (_, { tile }) => `Niemand nimmt ${tile}.`,
    drove: (who, it) => `${who} fährt ${fields(it.route.length)} bis ${cell(it.route.at(-1)!)}, für ${both(it)}.`,
    moved: (who, { route }) => `${who} zieht bis ${cell(route.at(-1)!)}.`,
    tileTurned: (who, it) => `${who} dreht ${it.tile} auf ${cell(it)}.`,
    tileRemoved: (_, it) => `${it.tile} wird von ${cell(it)} entfernt.`,
    stayed: (who) => `${who} bleibt stehen.`,
    filled: (who, { tracker }) => `${who} füllt ${trackers[tracker]} auf.`,
    tookBackFinish: (who) => `${who} erreicht das Ziel nicht und nimmt es zurück.`,
    finished: (who) => `${who} ist im Ziel!`,
    gained: (who, { amount, tracker }) => `${who} erhält ${amount} ${trackers[tracker]}.`,
    lost: (who, { amount, tracker }) => `${who} verliert ${amount} ${trackers[tracker]}.`,
  },
  actions: {
    flick: ({ strength }) => `Mit Stärke ${strength} schnippen`,
    start: ({ end }) => `${end === 'left' ? 'Links' : 'Rechts'} starten`,
    draw: ({ count }) => `${count} Plättchen ziehen`,
    station: () => 'Tankstelle nehmen',
    pitStop: (it) => `Boxenstopp für ${both(it)}`,
    lift: (it) => `${it.tile} von ${cell(it)} aufnehmen`,
    place: (it) =>
      `${it.tile}${it.planned ? ' aus der Planung' : ''} auf ${cell(it)} legen${it.turn ? `, um ${it.turn * 90}° gedreht` : ''}` +
      `: bringt ${it.score}${it.penalty ? `, mit ${it.penalty} Strafe fürs Überbauen` : ''}`,
    template: (it) => `${block(it)} reservieren`,
    score: ({ tracker }) => `Als ${trackers[tracker]} nehmen`,
    pay: (it) => `${both(it)} zahlen`,
    plan: ({ tile }) => `${tile} einplanen`,
    discard: ({ tile, planned }) => `${tile}${planned ? ' aus der Planung' : ''} abwerfen`,
    take: () => 'Nehmen',
    pass: () => 'Passen',
    done: () => 'Fertig gelegt',
    drive: (it) =>
      `Von ${sides[it.from]} ${it.finishes ? 'ins Ziel ' : it.fills ? 'zur Tankstelle ' : ''}auf ${cell(it)} fahren, für ${both(it)}`,
    move: (it) => `Von ${sides[it.from]} auf ${cell(it)} ziehen`,
    stay: () => 'Stehen bleiben',
    fill: ({ tracker }) => `${trackers[tracker]} auffüllen`,
  },
  refusals: (settings) => ({
    outOfRange: 'Diese Zahl steht nicht zur Wahl.',
    noRoom: 'An diesem Ende ist kein Platz für einen Start.',
    noStationLeft: 'Im Vorrat ist keine Tankstelle mehr.',
    holdsStation: 'Du hast schon eine Tankstelle.',
    noPitStops: 'In diesem Spiel gibt es keine Boxenstopps.',
    notIdle: 'Einen Boxenstopp macht nur, wer im letzten Zug kein Plättchen gelegt hat.',
    cannotLift:
      'Nimm ein Plättchen ohne Auto aus der untersten Reihe, und zuerst einen freien Start, wenn dir das Ziel fehlt.',
    notYourTile: 'Dieses Plättchen hast du nicht.',
    placingOver: 'In diesem Zug kannst du nichts mehr legen. Gelegt wird vor dem Planen und Abwerfen.',
    planningOver: 'Geplant wird vor dem Abwerfen.',
    offTable: 'Das liegt außerhalb des Tisches.',
    blocked: 'Auf diesem Feld steht etwas.',
    reserved: 'Dieses Feld ist für ein Wahrzeichen reserviert.',
    occupied:
      'Dieses Feld ist belegt. Start, Ziel, Tankstelle und Wahrzeichen werden nie überbaut, und eine Straße nur mit einer Straße.',
    carOnTile: 'Ein Plättchen mit einem Auto kann nicht überbaut werden.',
    roadMeetsBlank: 'Eine seiner Straßen würde auf eine Seite ohne Straße stoßen.',
    blankMeetsRoad: 'Es würde die Straße eines Nachbarn abschneiden.',
    surfacesDiffer: 'In diesem Spiel schließt eine Straße nur an denselben Belag an.',
    offFinishEdge: 'Keine Straße darf über die Zielkante führen.',
    joinsNothing: 'Es muss an eine Straße auf dem Tisch anschließen.',
    notAhead: `Es muss ${fields(settings.look_ahead)} geradeaus vor einem offenen Straßenende liegen, mit leeren Feldern dazwischen.`,
    templateDoesNotFit:
      'Das ganze Wahrzeichen passt dort nicht. Es braucht leere Felder, in die keine Straße zeigt, abseits anderer Wahrzeichen, der ersten zwei Reihen und der letzten.',
    notLastRow: 'Ein Ziel gehört in die letzte Reihe.',
    finishFacesAway: 'Die Straße eines Ziels muss zur Startkante zeigen.',
    planningFull: `Die Planung fasst ${settings.planning_area} Plättchen und ist voll.`,
    keepsFinish: 'Ein Start/Ziel-Plättchen wird nie abgeworfen.',
    overHandLimit: `Plane oder wirf ab, bis du höchstens ${settings.hand_limit} Plättchen auf der Hand hast.`,
    cannotPay: 'So viel hast du nicht.',
    outOfReach: 'Mit deinem Benzin und Tempo führt keine Straße dorthin.',
    finishNotLaid: 'Lege dein eigenes Ziel, bevor du in eines fährst.',
    holdsTiles: 'Ins Ziel fährt nur, wer Hand und Planung geleert hat.',
  }),
  cell,
  block,
  both,
  sides,
  roads,
  title,
  name: (text) => text,
  points: (n) => `${n} ${Math.abs(n) === 1 ? 'Punkt' : 'Punkte'}`,
  tile: (tile, lying = tile.roads) =>
    tile.monument
      ? `${tile.title}, Wert ${tile.value}: Teil eines Wahrzeichens von ${tile.monument.rows} mal ${tile.monument.columns}, Bonus ${tile.monument.bonus}`
      : `${title(tile)}${tile.kind === 'road' ? `, Wert ${tile.value}` : ''}: ${roads(lying)}`,
  course: (rows, columns) => `Ein Tisch mit ${rows} Reihen und ${columns} Spalten`,
  gas: trackers.gas,
  speed: trackers.speed,
  start: 'Start',
  finish: 'Ziel',
};
