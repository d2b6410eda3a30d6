import { limits } from '@roadbook/ruleset';
import { de as cards } from '../de';
import type { Noun, Slots, Sort, Value } from '../phrases';
import { cardsOf, du, grammar, ofKind } from './de-grammar';
import type { MechanicsPhrases } from './phrases';

const { money, number } = cards;
const { quoted } = grammar;
const game = grammar.person('das Spiel');

const units = { gas: 'Benzin', speed: 'Tempo' };

const comparisons = {
  '=': 'genau',
  '!=': 'nicht',
  '<': 'kleiner als',
  '<=': 'höchstens',
  '>': 'größer als',
  '>=': 'mindestens',
};
const distances = { ...comparisons, '<': 'weniger als', '>': 'mehr als' };
const plurals: Record<Sort['of'], string> = {
  place: 'Orte',
  contract: 'Aufträge',
  trailer: 'Anhänger',
  event: 'Ereigniskarten',
  tile: 'Plättchen',
  card: 'Karten',
  die: 'Würfel',
};

const object = (amount: string) =>
  amount.replace(/^der /, 'den ').replace(/^(ein|dein|sein|ihr)(?= (Würfelwurf|\S+-Wert))/, '$1en');
const oneIf = (condition: string) => `1, wenn ${condition}, sonst 0`;
const is = (noun: Noun) => (noun.likeYou ? 'bist' : 'ist');
const no = (not: boolean) => (not ? 'nicht ' : '');
const steps = ({ n, one, race }: Slots) => `${n} ${race ? 'Plättchen' : one ? 'Feld' : 'Felder'}`;
const at = (where?: Noun) => (where ? ` ${where.as('at')}` : '');
const from = (noun: Noun) => `von ${noun.as('dat')}`.replace(/^von dem /, 'vom ');
const or = (where: Noun | undefined, any: string) => where?.as('acc') ?? any;
const entered = (where: Noun | undefined, race: boolean) =>
  or(where, race ? 'ein Plättchen' : 'einen Ort oder eine benannte Straße');
const ofAll = (value: Value) =>
  typeof value === 'function'
    ? oneIf(value(false))
    : (typeof value === 'string' ? value : value.name).replace(/^d(er|ie|as) /, '');
const isPlain = (amount = '') => /^[−\d.]+$/.test(amount);
const asFar = ({ counter }: Slots) => (counter.money ? '' : ' (soweit vorhanden)');
const where = ({ counter, place }: Slots) => (counter.for === 'playerAndPlace' ? at(place) : '');
const lies = ({ counter }: Slots) => counter.for === 'place' || counter.for === 'card';

/** "für jeden deiner Aufträge" also works for other owners, where "je Auftrag" would not say whose. */
function counted(player: Noun, things: string, each = 'jeden') {
  return { name: `die Zahl ${player.own(things, 'er')}`, each: `für ${each} ${player.own(things, 'er')}` };
}

/** Only a plain number can follow "von" and "bis" as it is. */
function range({ bare, m, step, counter }: Slots): string {
  const steps = step && step !== '1' ? ` in Schritten von ${step}` : '';
  const bounds =
    isPlain(bare) && isPlain(m) ? ` von ${bare} bis ${m}${steps}` : `${steps} (Untergrenze: ${bare}, Obergrenze: ${m})`;
  return `als ${counter.name} eine Zahl${bounds}`;
}

/** The gender of a designer's word is unknown, so it is joined to a noun of ours: "dein Hitze-Wert". */
function counter(slots: Slots): string {
  const { name, for: scope, holder, money } = slots.counter;
  if (money) return slots.player.own('Geld');
  if (scope === 'table') return name;
  if (Object.values(units).includes(name) && scope === 'player') return slots.player.own(name);
  const owned = (lies(slots) ? holder : slots.player).own(`${name.replaceAll(' ', '-')}-Wert`);
  return owned.replace(/^das /, 'der ') + where(slots);
}

/** No phrase begins with a designer's name, which would get a capital at the start of a sentence. */
const changed = (it: Slots) => (it.counter.for === 'table' ? `den Zähler ${it.counter.name}` : object(counter(it)));

const drawn = ({ deck, n, one }: Slots) => (one ? cardsOf(deck)[0] : `${n} ${cardsOf(deck)[1]}`);

// prettier-ignore
export const de: MechanicsPhrases = {
  ...grammar,
  deeds: {
    gain: ({ n }) => `${n} kassieren`,
    pay: ({ n }) => `${n} zahlen`,
    collectFromEach: ({ n }) => `von allen anderen je ${n} kassieren`,
    payToEach: ({ n }) => `allen anderen je ${n} zahlen`,
    driveUpTo: (it) => `bis zu ${steps(it)} weit fahren`,
    pushUpTo: (it) => ({ by: it.me, phrase: `${it.race ? it.player.own('Auto') : it.player.own('Lkw', 'en')} bis zu ${steps(it)} weit schieben` }),
    goTo: ({ city }) => `direkt nach ${city} fahren`,
    goThere: ({ place }) => `direkt ${place.as('to')} fahren`,
    placeJam: () => 'einen Stau setzen',
    moveRoadWorks: () => 'die Baustelle versetzen',
    clearRoadWorks: () => 'die Baustelle räumen',
    drawContract: () => 'einen Auftrag ziehen',
    holdAuction: () => 'einen ausliegenden Auftrag versteigern',
    setDie: ({ n, m }) => `Würfel ${n} auf ${object(m!)} drehen`,
    setThisDie: ({ n, item }) => `${item.as('acc')} auf ${n} drehen`,
    gainGas: ({ n }) => `${n} Benzin erhalten`,
    gainSpeed: ({ n }) => `${n} Tempo erhalten`,
    loseGas: ({ n }) => `${n} Benzin verlieren`,
    loseSpeed: ({ n }) => `${n} Tempo verlieren`,
    penalty: ({ n, one }) => `${n} ${one ? 'Strafpunkt' : 'Strafpunkte'} nehmen`,
    drawTiles: ({ n, one }) => `${one ? 'ein' : n} Plättchen ziehen`,
    turnIt: ({ place }) => `${place.as('acc')} drehen`,
    liftIt: ({ place }) => `${place.as('acc')} entfernen`,
    missTurns: ({ n, one }) => `${one ? 'einmal' : `${n} Züge`} aus|setzen`,
    takeAnotherTurn: () => 'noch einen Zug machen',
    win: () => 'das Spiel gewinnen',
    everyoneLoses: () => ({ by: game, phrase: 'mit einer Niederlage für alle enden' }),
    endGame: () => ({ by: game, phrase: 'sofort enden' }),
    endAfterRound: () => ({ by: game, phrase: 'nach dieser Runde enden' }),
    gainUnit: (it) => it.counter.for === 'table' ? `${changed(it)} um ${object(it.bare)} erhöhen` : lies(it) ? `${it.n} auf ${it.counter.holder.as('acc')} legen` : `${it.n}${where(it)} erhalten`,
    loseUnit: (it) => it.counter.for === 'table' ? `${changed(it)} um ${object(it.bare)} senken` : lies(it) ? `${it.n} ${from(it.counter.holder)} entfernen` : `${it.n}${where(it)} ${it.counter.money ? 'zahlen' : 'verlieren'}`,
    setUnit: (it) => `${changed(it)} auf ${object(it.bare)} setzen`,
    payTo: (it) => `${it.who.as('dat')} ${it.n}${asFar(it)} ${it.counter.money ? 'zahlen' : 'geben'}`,
    collectFrom: (it) => `${from(it.who)} ${it.n}${asFar(it)} ${it.counter.money ? 'kassieren' : 'nehmen'}`,
    claim: ({ place }) => `${place.as('acc')} in Besitz nehmen`,
    release: ({ place }) => `die Fahne ${from(place)} entfernen`,
    drawCards: (it) => [`${drawn(it)} ziehen`, ...(it.m ? [`${it.m} davon behalten`] : [])],
    buyCard: ({ deck }) => `auf Wunsch eine ausliegende Karte aus ${quoted(deck)} kaufen`,
    discardThisCard: () => 'diese Karte ab|werfen',
    takeIt: ({ item }) => `${item.as('acc')} nehmen`,
    giveIt: ({ item, who }) => `${who.as('dat')} ${item.as('acc')} geben`,
    discardIt: ({ item }) => `${item.as('acc')} ab|werfen`,
    ask: (it) => `${range(it)} nennen`,
    askInSecret: (it) => `geheim ${range(it)} wählen`,
    reveal: ({ counter }) => `bei allen ${counter.name} auf|decken`,
    movePiece: (it) => `die Figur ${it.piece} ${steps(it)} auf ${it.target.as('acc')} zu|bewegen`,
    putPiece: ({ piece, place }) => `die Figur ${piece} ${place.as('to')} versetzen`,
  },
  values: {
    money: ({ player }) => ({ name: player.own('Geld'), share: player.own('Geldes', 'es') }),
    load: ({ player }) => ({ name: player.own('Ladung', 'e'), each: `je Ware ${player.own('Ladung', 'er')}` }),
    capacity: ({ player }) => player.own('Ladekapazität', 'e'),
    contracts: ({ player }) => counted(player, 'offenen Aufträge'),
    delivered: ({ player }) => counted(player, 'Lieferungen', 'jede'),
    trailers: ({ player }) => counted(player, 'Anhänger'),
    carrying: ({ player, kind }) => counted(player, `geladenen Aufträge${ofKind(kind)}`),
    deliveredKind: ({ player, kind }) => counted(player, `erledigten Aufträge${ofKind(kind)}`),
    goods: () => ({ name: 'die Zahl der Waren', each: 'je Ware des Auftrags' }),
    payout: () => ({ name: 'der Frachtlohn', share: 'des Frachtlohns' }),
    distance: () => ({ name: 'die Strecke des Auftrags', each: 'je Feld der Auftragsstrecke' }),
    age: () => ({ name: 'die Zahl der Runden seit dem Laden', each: 'je Runde seit dem Laden' }),
    startsHere: ({ item, place }) => (not) => `${item.as('nom')} ${no(not)}${place.as('at')} beginnt`,
    endsHere: ({ item, place }) => (not) => `${item.as('nom')} ${no(not)}${place.as('at')} endet`,
    price: () => ({ name: 'der Zuschlagspreis', share: 'des Zuschlagspreises' }),
    exact: () => (not) => `die Fahrt ${not ? 'vorzeitig endete' : 'den ganzen Wurf nutzte'}`,
    die: ({ n }) => `Würfel ${n}`,
    thisDie: ({ item }) => item.own('Augenzahl', 'e'),
    gas: ({ player }) => player.own('Benzin'),
    speed: ({ player }) => player.own('Tempo'),
    points: ({ player }) => player.own('Punktzahl', 'e'),
    hand: ({ player }) => `die Zahl ${player.own('Handplättchen', 'er')}`,
    row: ({ player }) => `die Reihe ${player.own('Autos', 'es')}`,
    value: () => 'der Wert des Plättchens',
    itsRow: ({ place }) => place.own('Reihe', 'e'),
    itsColumn: ({ place }) => place.own('Spalte', 'e'),
    round: () => 'die Rundenzahl',
    seat: ({ player }) => player.own('Platznummer', 'e'),
    players: () => ({ name: 'die Spielerzahl', each: 'je Person am Tisch' }),
    rank: ({ player }) => player.own('Platzierung', 'e'),
    score: ({ player }) => player.own('Wertung', 'e'),
    steps: ({ race }) => ({ name: 'die Länge der Fahrt', each: `je gefahrenem ${race ? 'Plättchen' : 'Feld'}` }),
    owned: ({ place }) => (not) => `${place.as('nom')} ${not ? 'niemandem' : 'jemandem'} gehört`,
    mine: ({ place, player }) => (not) => `${place.as('nom')} ${no(not)}${player.as('dat')} gehört`,
    claims: ({ player }) => counted(player, 'Besitzungen', 'jede'),
    counter,
    kind: ({ kind, place, item }) => (not) => `${(kind.of === 'place' ? place : item).as('nom')} ${no(not)}${kind.kind ? `von${ofKind(kind)}` : grammar.thing({ ...kind, article: 'a' }).as('nom')} ist`,
    holding: ({ player, kind }) => counted(player, `${kind.of === 'trailer' ? '' : 'offenen '}${plurals[kind.of]}${ofKind(kind)}`, kind.of === 'tile' ? 'jedes' : kind.of === 'card' || kind.of === 'event' ? 'jede' : 'jeden'),
    holdingCard: ({ player, card }) => counted(player, `offenen Karten ${card}`, 'jede'),
    of: ({ value }) => value,
    at: ({ value }) => value,
    total: ({ value }) => `die Summe über alle Spieler (${ofAll(value)})`,
    most: ({ value }) => `der höchste Wert aller Spieler (${ofAll(value)})`,
    least: ({ value }) => `der niedrigste Wert aller Spieler (${ofAll(value)})`,
    awayFrom: ({ origin, target }) => origin.own(`Entfernung zu ${target.as('dat')}`, 'e'),
  },
  units,
  triggers: {
    setup: (where) => `Wenn du das Spiel${at(where)} beginnst`,
    round: () => 'Wenn eine Runde beginnt',
    turn: (where) => `Wenn dein Zug${at(where)} beginnt`,
    turnEnd: (where) => `Wenn dein Zug${at(where)} endet`,
    end: (where) => `Am Ende des Spiels${where ? `, wenn du${at(where)} stehst` : ''}`,
    roll: (where) => `Wenn du${at(where)} gewürfelt hast`,
    drive: (where) => (where ? `Nach einer Fahrt, die${at(where)} endet` : 'Nach jeder Fahrt'),
    pass: (where, race) => `Wenn deine Fahrt über ${entered(where, race)} führt`,
    stop: (where) => `Wenn du${at(where)} anhältst`,
    load: (where) => `Wenn du${at(where)} einen Auftrag lädst`,
    delivery: (where) => `Wenn du${at(where)} einen Auftrag ablieferst`,
    auction: (where) => `Wenn du${at(where)} einen Auftrag ersteigerst`,
    place: (where) => `Wenn du ${or(where, 'ein Plättchen')} legst`,
    cover: (where) => `Wenn du ${or(where, 'ein Plättchen')} auf ein anderes legst`,
    monument: (where) => `Wenn du ${or(where, 'ein Wahrzeichen')} vollendest`,
  },
  forbidden: {
    drive: (where) => (where ? `keine Fahrt${at(where)} beenden` : 'nicht fahren'),
    pass: (where, race) => `nicht über ${entered(where, race)} fahren`,
    stop: (where) => `nicht${at(where)} anhalten`,
    load: (where) => `einen Auftrag nicht${at(where)} laden`,
    delivery: (where) => `einen Auftrag nicht${at(where)} abliefern`,
    auction: (where) => `nach einem genauen Halt${at(where)} keinen Auftrag versteigern`,
    place: (where) => `${or(where, 'ein Plättchen')} nicht legen`,
    cover: (where) => `${or(where, 'ein Plättchen')} nicht auf ein anderes legen`,
  },
  modifiable: {
    dice: 'die Zahl deiner Würfel',
    die_sides: 'die Seitenzahl deiner Würfel',
    truck_capacity: 'die Ladekapazität deines Lkw',
    payout: 'den Frachtlohn deiner Lieferung',
    max_draw: 'deine Höchstzahl gezogener Plättchen je Zug',
    hand_limit: 'dein Handlimit',
    max_gas: 'die Obergrenze deines Benzins',
    max_speed: 'die Obergrenze deines Tempos',
    gas_per_tile: 'deine Benzinkosten je Plättchen',
    passing_cost: 'deine Tempokosten fürs Überholen',
    gravel_cost: 'deine Tempokosten für Schotter',
    paved_cost: 'deine Tempokosten für Landstraßen',
    highway_cost: 'deine Tempokosten für Autobahnen',
  },

  you: du,
  money,
  number,
  percent: (value) => `${value}\u00a0%`,
  inMoney: (amount) => `${amount} in €`,
  asMuch: (unit, formula) => `so viel ${unit} wie ${formula}`,
  object,
  roll: (sides) => `ein Würfelwurf (1 bis ${sides})`,
  rounded: (signed) => (signed ? 'zur Null hin gerundet' : 'abgerundet'),
  remainder: (division) => `der Rest von (${division})`,
  atMost: 'höchstens',
  atLeast: 'mindestens',
  oneIf,
  compare: (left, comparison, right) => `${left} ${comparisons[comparison]} ${right} ist`,
  leading: (player, not) => `${not ? 'jemand' : 'niemand'} vor ${player.as('dat')} liegt`,
  extreme: (value, most, not) => `${value} ${no(not)}am ${most ? 'höchsten' : 'niedrigsten'} ist (Gleichstand zählt)`,
  multiple: (value, of, not) => `${value} ${of === '2' ? (not ? 'ungerade' : 'gerade') : `${no(not)}durch ${of} teilbar`} ist`,
  together: (one, other, not) => `${one.as('nom')} ${no(not)}auf demselben Feld wie ${other.as('nom')} ${is(one)}`,
  apart: (one, other, comparison, n, race) => `${one.as('nom')} ${distances[comparison]} ${number(n)} ${race ? 'Plättchen' : n === 1 ? 'Feld' : 'Felder'} ${from(other)} entfernt ${is(one)}`,
  equal: (one, other, not) => `${one} ${no(not)}so hoch wie ${other} ist`,
  samePlayer: (one, other, not) => `${one.as('nom')} ${no(not)}${other.as('nom')} ${is(one)}`,
  anothers: (place, not) => `${place.as('nom')} ${not ? 'keinem' : 'einem'} anderen Spieler gehört`,

  pay: (price) => `${price} zahlen`,
  choose: (noun) => `${noun.as('acc')} wählen`,
  chooseOne: 'eine Möglichkeit wählen',
  doThis: 'Folgendes tun',
  keepOne: 'eine Karte zum Behalten wählen',
  add: (amount, to, negative) => `${to} um ${amount} ${negative ? 'senken' : 'erhöhen'}`,

  and: 'und',
  or: 'oder',
  if: 'wenn',
  then: 'dann',
  otherwise: 'sonst',
  nothing: (inverted) => (inverted ? 'geschieht nichts' : 'nichts geschieht'),
  for: (noun) => `für ${noun.as('acc')}`,
  provided: (clause, condition) => `${clause}, ${condition}`,
  ifSo: 'wenn ja,',
  ifNot: 'wenn nicht,',
  onlyIf: 'nur wenn',
  limit: ({ times, per }) => `${['einmal', 'zweimal'][times - 1] ?? `${number(times)}-mal`} ${per === 'turn' ? 'je Zug' : 'im Spiel'}`,
  timings: { stays: 'Bleibt offen liegen', secret: 'Geheim bis zum Ende' },
  costs: (price) => `Kostet ${price}.`,
  cell: ({ row, column }) => `Reihe ${row}, Spalte ${column}`,
  counter({ for: scope, starts, min, max, resets }, card) {
    const whose = { player: 'jeden Spieler', table: 'den ganzen Tisch', place: 'jeden Ort', playerAndPlace: 'jeden Spieler an jedem Ort', card: card.as('acc') }[scope];
    const span = max < limits.amount ? `bleibt zwischen ${number(min)} und ${number(max)}` : `fällt nie unter ${number(min)}`;
    return `Ein Zähler für ${whose}. Er beginnt bei ${number(starts)} und ${span}.${resets ? ` In ${resets === 'turn' ? 'jedem Zug' : 'jeder Runde'} geht er auf ${number(starts)} zurück.` : ''}`;
  },
  piece: (start) => `Beginnt ${start.as('at')}. Die Figur gehört niemandem und blockiert nichts.`,
  score: (formula) => `Deine Wertung ist ${formula}.`,
};
