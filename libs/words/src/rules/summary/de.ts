import type { Range } from '@roadbook/ruleset';
import { de as rules } from '../de';
import type { en } from './en';
import { either } from './phrases';

const { money, number } = rules;
const some = (count: number, one: string, many: string) => `${number(count)} ${count === 1 ? one : many}`;

const shared = {
  players: ({ min, max }: Range) => `Für ${min === max ? '' : `${min} bis `}${some(max, 'Person', 'Personen')}.`,
  teams: (n: number) =>
    ['Alle spielen für sich.', 'Alle spielen gemeinsam gegen das Spiel, und nur eine Regel bringt den Sieg.'][n] ??
    `${n} Teams sitzen abwechselnd. Die Wertung eines Teams ist die Summe seiner Mitglieder.`,
  usual_ending: either(
    'Das Spiel endet wie üblich.',
    'Das übliche Ende entfällt: Nur eine Regel oder das Rundenlimit beendet das Spiel.',
  ),
};

export const de: typeof en = {
  changesFrom: (base) => `Änderungen gegenüber ${base}`,
  houseRules: 'Hausregeln',
  settings: 'Einstellungen',
  before: (sentence) => `Vorher: ${sentence}`,
  newRules: (names) => `Neu oder geändert, im Wortlaut weiter unten: ${names}.`,
  removed: 'Das gilt nicht mehr.',
  counters: 'Zähler',
  kinds: 'Arten',
  pieces: 'Figuren',
  actions: 'Aktionen',
  scoring: 'Wertung',
  deck: (name) => `Der Stapel „${name}“`,
  deckSize: (cards, shows) =>
    `${some(cards, 'Karte', 'Karten')}${shows ? `, davon ${shows === 1 ? 'liegt' : 'liegen'} ${shows} offen aus` : ''}. Ist der Stapel leer, werden die gebrauchten Karten neu gemischt.`,
  members: (names, more) =>
    names ? `${names}${more ? `, dazu ${number(more)} weitere` : ''}.` : 'Nichts ist von dieser Art.',
  trailer: (id) => `Anhänger +${id}`,
  preset: (cell) => `Liegt von Beginn an auf ${cell}.`,
  market: (n) =>
    `${some(n, 'Plättchen liegt', 'Plättchen liegen')} offen aus. Jedes Plättchen, das du ziehst, darf von dort kommen.`,
  ties: 'Bei Gleichstand führt niemand, und niemand ist letztplatziert.',
  parts: {
    board: 'Der Spielplan ist anders.',
    contracts: 'Die Aufträge sind anders.',
    trailers: 'Die Anhänger sind anders.',
    events: 'Die Ereigniskarten sind anders.',
    tiles: 'Die Plättchen sind anders.',
    decks: 'Die eigenen Stapel des Spiels sind anders.',
    counters: 'Die Zähler sind anders.',
    kinds: 'Die Arten sind anders.',
    pieces: 'Die Figuren sind anders.',
    score: 'Die Wertung ist anders.',
  },
  haulage: {
    ...shared,
    starting_money: (n) => `Alle beginnen mit ${money(n)}.`,
    truck_capacity: (n) => `Ein Lkw ohne Anhänger fasst ${some(n, 'Ware', 'Waren')}.`,
    private_contracts: (n) => `Alle erhalten zu Beginn ${some(n, 'Auftrag', 'Aufträge')}.`,
    public_contracts: (sizes, { players }) =>
      new Set(sizes).size === 1
        ? `Der öffentliche Stapel hat ${some(sizes[0], 'Auftrag', 'Aufträge')}.`
        : `Der öffentliche Stapel hat ${sizes.join(', ')} Aufträge bei ${sizes.map((_, i) => players.min + i).join(', ')} Personen.`,
    display: (n) => `${some(n, 'Auftrag liegt', 'Aufträge liegen')} offen aus.`,
    start_on: (where) =>
      `Ein Lkw startet ${{ any_space: 'auf einem beliebigen Feld mit Platz', cities: 'in einer Stadt' }[where]}.`,
    dice: (n) => (n === 1 ? 'Du wirfst einen Würfel.' : `Du wirfst ${n} Würfel und fährst mit einem davon.`),
    die_sides: (n) => `Ein Würfel hat ${some(n, 'Seite', 'Seiten')}.`,
    wild_high_die: (wild, { die_sides }) =>
      wild ? `Eine ${die_sides} darf als jede Zahl von 1 bis ${die_sides} gelten.` : 'Ein Würfel zählt, was er zeigt.',
    trucks_per_space: (n) => `Ein Feld fasst ${n} Lkw, eine Stadt beliebig viele.`,
    stop_short: (where) =>
      `Du darfst ${
        {
          cities: 'in jeder Stadt und vor einem Hindernis',
          contract_cities: 'in einer Stadt deiner offenen Aufträge und vor einem Hindernis',
          anywhere: 'überall',
        }[where]
      } vorzeitig anhalten.`,
    moving: (rule) => ({ optional: 'Du darfst stehen bleiben.', required: 'Du musst fahren, wenn du kannst.' })[rule],
    road_works: either('Wer eine 1 fährt, versetzt die Baustelle.', 'Eine gefahrene 1 versetzt die Baustelle nicht.'),
    trade_trailers: (where) =>
      `Anhänger werden ${{ anywhere: 'überall', cities: 'nur in Städten' }[where]} gekauft und verkauft.`,
    auctions: either('Öffentliche Aufträge werden versteigert.', 'Öffentliche Aufträge gibt es umsonst, ohne Gebote.'),
    unfinished_penalty: (n) => `Ein offener Auftrag kostet am Ende ${n ? money(n) : 'nichts'}.`,
    round_limit: (n) => `Das Spiel endet spätestens nach Runde ${number(n)}.`,
    open_hands: either(
      'Alle Aufträge und Ereigniskarten liegen offen.',
      'Ausgeteilte Aufträge und behaltene Ereigniskarten sind geheim.',
    ),
  },
  race: {
    ...shared,
    course: (course) => `Gefahren wird die ${{ short: 'kurze', long: 'lange' }[course]} Strecke.`,
    finish_tile: (where) =>
      `Dein Zielplättchen ${{ shuffled: 'wird in den Stapel gemischt', dealt: 'kommt auf deine Hand' }[where]}.`,
    early_finish: either(
      'Du darfst dein Ziel im Voraus legen.',
      'Ein Ziel, das du am Ende deines Zugs nicht erreicht hast, nimmst du zurück auf die Hand.',
    ),
    extra_stations: (n) => `Im Vorrat liegt eine Tankstelle je Person${n ? `, dazu ${n} weitere` : ''}.`,
    max_gas: (n) => `Das Benzin reicht bis ${n}.`,
    max_speed: (n) => `Das Tempo reicht bis ${n}.`,
    pit_stop: (n) => (n ? `Ein Boxenstopp bringt zusammen ${n} Benzin und Tempo.` : 'Es gibt keine Boxenstopps.'),
    max_draw: (n) => `Je Zug ziehst du höchstens so viele Plättchen, wie Personen mitspielen, und nie mehr als ${n}.`,
    planning_area: (n) => `Ein Planungsbereich fasst ${n} Plättchen.`,
    hand_limit: (n) => `Du darfst ${n} Plättchen auf der Hand behalten.`,
    surfaces_must_match: either('Nur Straßen mit gleichem Belag passen aneinander.', 'Alle Beläge passen aneinander.'),
    covering_scores: either(
      'Ein Plättchen auf einem anderen zählt seinen Wert.',
      'Ein Plättchen auf einem anderen zählt nichts.',
    ),
    look_ahead: (n) =>
      `Ein Wahrzeichen oder eine Tankstelle liegt ${some(n, 'Feld', 'Felder')} vor einem offenen Straßenende.`,
    gas_per_tile: (n) => `Jedes befahrene Plättchen kostet ${n} Benzin.`,
    gravel_cost: (n) => `Schotter zu befahren kostet ${n} Tempo.`,
    paved_cost: (n) => `Eine Landstraße zu befahren kostet ${n} Tempo.`,
    highway_cost: (n) => `Eine Autobahn zu befahren kostet ${n} Tempo.`,
    passing_cost: (n) => `Überholen kostet ${n} Tempo zusätzlich.`,
    winner: (rule) =>
      ({
        first_to_finish: 'Wer zuerst im Ziel ist, gewinnt.',
        best_score: 'Von allen, die in derselben Runde ankommen, gewinnt die höchste Punktzahl.',
      })[rule],
    round_limit: (n) => `Nach Runde ${number(n)} gewinnt das Auto, das am weitesten vorn steht.`,
  },
};
