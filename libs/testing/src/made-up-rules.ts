/* Rule files made up from the table of primitives, so that a new row is played as soon as it is there. */
import { primitives, roles, type EngineName, type Row, type Slot } from '@roadbook/ruleset';

/** What is at hand as the table names it, and what else a part of a script may use: `asks`, `rolls`, a deck's name. */
type Has = string[];

const without = (has: Has, ...gone: string[]) => has.filter((it) => !gone.includes(it));
const items = ['contract', 'card', 'die', 'gear card', 'tile'];
const endings = ['win', 'everyoneLoses', 'endGame', 'endAfterRound'];

const counters = `
  counter fuel starts 4 max 9
  counter credit min -3 max 3 resets each turn
  counter offer max 500
  counter storm for the table starts 1 max 6 resets each round
  counter glut for each place max 5
  counter visits for each player and place
  counter wear for each card from gear max 4
  kind shiny`;

const tables = {
  haulage: {
    places: ['Aden', 'Brill', 'Mill', '"Spur"'],
    placeKinds: ['city', 'port'],
    text: `
      counter tip for each contract
      kind port: Aden, Deal, road "Spur"
      kind chilled
      kind reefer
      piece Patrol starts at Mill
      board {
        city Aden; city Brill; city Deal; junction Mill
        road Aden - Brill: !; road Brill - Mill; road "Spur" Mill - Deal: . !; road Deal -> Aden; road Aden - Mill: 1
      }
      deck contracts {
        bids: 10% 20% 30% 40% 50%
        5x contract Aden -> Brill goods 2 pays 1000 is chilled
        5x contract Brill -> Deal goods 3 pays 1500
        5x contract Deal -> Aden goods 1 pays 500 is chilled
        5x contract Brill -> Aden goods 4 pays 2000
      }
      deck trailers { 2x trailer carries 2 costs 300 sells 100 is reefer; trailer carries 4 costs 900 sells 100 }`,
    settings: 'private_contracts: 2; public_contracts: 4; display: 2; die_sides: 3; unfinished_penalty: 100',
  },
  race: {
    places: ['"Flag"'],
    placeKinds: ['tile', 'paved', 'gravel', 'bendy'],
    text: `
      kind bendy
      piece Patrol starts at 2, 4
      board { table 7 x 9; tile "Flag" at 2, 4 value 0 { paved N-E-S-W } }
      deck tiles shows 2 {
        2x start_finish { paved N }
        5x tile "Straight" value 3 { paved N-S }
        3x tile "Fork" value 2 is bendy { gravel S-E-W }
        2x tile "Curve" value 1 is bendy { paved N-E }
        tile "Bridge" value 4 { highway N-S; paved E-W }
        6x monument "Lake" size 1 x 1 value 1 bonus 2
        station { paved N-S }
      }`,
    settings: 'look_ahead: 1',
  },
};

class Author {
  private names = 0;
  private readonly turns = new Map<string, number>();
  private state: number;
  private readonly rows;
  private readonly table;
  private readonly hauls;

  constructor(
    private readonly engine: EngineName,
    private readonly seed: number,
  ) {
    this.state = seed;
    this.rows = primitives[engine];
    this.table = tables[engine];
    this.hauls = engine === 'haulage';
  }

  private below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor(((Math.imul(this.state ^ (this.state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32) * count);
  }

  private one = <T>(list: readonly T[]) => list[this.below(list.length)];
  /** Goes through a list from file to file, `each` at a time, so that a few files leave nothing out. */
  private next<T>(name: string, each: number, list: readonly T[]): T {
    this.turns.set(name, (this.turns.get(name) ?? this.seed * each) + 1);
    return list[this.turns.get(name)! % list.length];
  }

  private maybe = (text: () => string, oneIn = 2) => (this.below(oneIn) ? '' : text());
  private some = (count: number, text: () => string) => Array.from({ length: count }, text).join('\n');
  private name = (sort: string) => `"${sort} ${++this.names}"`;
  /** Each option comes with what it needs. */
  private allowed = (has: Has, options: Record<string, string>) =>
    Object.keys(options).filter((option) => !options[option] || has.includes(options[option]));

  private counters(has: Has): string[] {
    const own = { fuel: 'player', credit: 'player', offer: 'player', storm: '', glut: 'spot' };
    const both = has.includes('player') ? ['visits'] : [];
    return [...this.allowed(has, { ...own, tip: 'contract', wear: 'gear card' }), ...both];
  }

  private roles(has: Has): string[] {
    const all: [string, Row][] = Object.entries(roles);
    return all
      .filter(
        ([role, { needs = [] }]) => needs.every((need) => has.includes(need)) && (role !== 'me' || has.includes('me')),
      )
      .map(([role]) => role.replace('N', `${1 + this.below(4)}`))
      .filter((role) => has.includes('asks') || !/^a (?!random)/.test(role))
      .filter((role) => !has.includes('no turn') || role !== 'the active player')
      .filter((role) => has.includes('rank') || !/leader|last/.test(role));
  }

  private slot(slot: Slot, key: string, row: Row, has: Has, depth: number): string | undefined {
    const { places, placeKinds } = this.table;
    const single = () => this.roles(has).filter((role) => !/^(a |each|every)/.test(role));
    const own = ['fuel', 'credit', 'offer'];
    const kinds = { contract: 'chilled', trailer: this.hauls ? this.one(['reefer', 'shiny']) : 'shiny' };
    const inner = key === 'at' ? [...without(has, 'gear card'), 'spot'] : [...has, 'player', 'spot'];
    const amount = () => this.amount(key.startsWith('ask') ? without(has, 'rolls') : has, depth);
    // prettier-ignore
    switch (slot) {
      case 'N': return /^(setDie|die|missTurns)$/.test(key) ? this.one(['1', '1', '2', '(round mod 4)']) : amount();
      case 'M': return key.startsWith('ask') ? `(${amount()} + 3)` : amount();
      case 'STEP': return `${1 + this.below(2)}`;
      case 'VALUE': return `(${this.expression(inner, depth - 1)})`;
      case 'WHO': return this.one(key === 'of' ? single() : this.roles(has).filter((role) => !row.onePlayer || !/^e/.test(role)));
      case 'UNIT': return this.one(/^(payTo|collectFrom)$/.test(key) ? [...own, ...this.rows.units] : [...this.counters(has), ...(has.includes('player') ? this.rows.units : [])]);
      case 'COUNTER': return this.one(key === 'counter' ? this.counters(has) : own);
      case 'CITY': return this.one(['Aden', 'Brill', 'Deal']);
      case 'PLACE': return this.one(places);
      case 'KIND': return row.sorts ? kinds[row.sorts[0] as 'contract'] : this.one([...(has.includes('spot') ? placeKinds : []), ...this.allowed(has, { chilled: 'contract', shiny: 'gear card' })]);
      case 'DECK': return this.one(this.allowed(has, key === 'buyCard' ? { gear: 'gear' } : { gear: 'gear', crew: 'crew', ...(key === 'drawCards' && this.hauls && { contracts: '' }) }));
      case 'CARD': return this.one(['"Turbo"', '"Chief"']);
      case 'PIECE': return 'Patrol';
      case 'TARGET': return this.one([...single(), ...places, ...(key === 'awayFrom' ? ['Patrol'] : [])]);
    }
  }

  /** Rows that need something rare are picked more often where they can be. */
  private row(rows: Record<string, Row & { asks?: true }>, has: Has, depth: number): string {
    const fitting = Object.entries(rows)
      .filter(([, { needs = [], asks }]) => [...needs, ...(asks ? ['asks'] : [])].every((need) => has.includes(need)))
      .filter(([key]) => has.includes('rank') || !['rank', 'score'].includes(key))
      .filter(([key]) => has.includes('asks') || !['loseContract', 'discardACard'].includes(key))
      .filter(([key]) => has.includes('events') || key !== 'drawEvent')
      .filter(([, { form = '' }]) => depth > 0 || !form.includes('VALUE'));
    const rare = fitting.filter(([, { needs = [] }]) => without([...needs], 'player', 'spot').length);
    const [key, row] = this.one(rare.length && this.below(2) ? rare : fitting);
    const forms = [row.form ?? key, ...(row.also ?? [])];
    const isOptional = (part: string) => (part.includes('keep') ? has.includes('asks') : !part.includes('PLACE'));
    const atPlace = !this.below(4) && /PLACE]/.test(forms[0]);
    const text = this.one(forms)
      .replace(/\[?UNIT]? \[at PLACE]/, (whole) => (atPlace ? 'glut at PLACE' : whole))
      .replace(/\[(.*?)]/g, (_, part: string) =>
        isOptional(part) && ((part === 'UNIT' && !(this.hauls && has.includes('player'))) || this.below(2)) ? part : '',
      )
      .replace(/\b[A-Z]+\b/g, (slot) => `${this.slot(slot as Slot, key, row, has, depth)}`);
    if (text.includes('undefined')) return this.row(rows, has, depth);
    return endings.includes(key) ? `if round > ${1 + this.below(3)} { ${text} }` : text;
  }

  private expression(has: Has, depth = 2): string {
    const part = () => `(${this.expression(has, depth - 1)})`;
    const sort = this.below(depth > 0 ? 10 : 5);
    if (sort === 0) return has.includes('rolls') ? 'roll 4' : this.one(['0', '2', '2147483647']);
    if (sort < 7) return this.row(this.rows.values, has, depth);
    if (sort === 7)
      return this.one([
        () => `not ${part()}`,
        () => `-${part()}`,
        () => `${this.one(['min', 'max'])}(${part()}, ${part()})`,
      ])();
    return `${part()} ${this.one('* / mod + - = != < <= > >= and or'.split(' '))} ${part()}`;
  }

  private amount(has: Has, depth = 2): string {
    if (depth <= 0 || !this.below(3)) return `${1 + this.below(3)}`;
    return `((${this.expression(has, depth)}) ${this.one(['mod 3 + 1', 'mod 4', 'mod 4 - round mod 2'])})`;
  }

  private condition = (has: Has) => `(${this.expression(has)}) ${this.one(['mod 2 = 0', 'mod 3 != 1', '< 3', '> 0'])}`;
  private where = (has: Has) => this.maybe(() => `if ${this.condition(without(has, 'rolls'))}`);

  private price(has: Has): string {
    const part = () => `${this.amount(without(has, 'rolls'), 1)} ${this.one(['fuel', 'credit', ...this.rows.units])}`;
    return part() + this.maybe(() => ` and ${part()}`, 3);
  }

  /** The head of each sort of loop, then what is at hand inside it. */
  private loops(has: Has, how: string): string[][] {
    const holding = has.includes('player') ? ['held'] : [];
    const card = (zones: string[], what: string, ...gives: string[]) =>
      zones.map((zone) => [`${how} ${zone} ${what}`, ...without(has, ...items), 'card', ...gives]);
    const stock = this.hauls
      ? card(['displayed', ...holding, ...holding.map(() => 'loaded')], 'contract', 'contract')
      : card(['displayed', ...holding], 'tile', 'tile');
    const atPlace = [...(this.hauls ? has : without(has, 'card', 'gear card')), 'spot'];
    return [
      ...[1, 2, 3, 4].map(() => [this.one(this.roles(has)), ...has, 'player', 'spot']),
      ...[1, 2].map(() => [`${how} ${this.one(this.table.placeKinds)}`, ...atPlace]),
      [this.one(this.table.places), ...atPlace],
      ...stock,
      ...card([...(has.includes('gear') ? ['displayed'] : []), ...holding], 'card from gear', 'gear card'),
      ...(this.hauls ? [...card(holding, 'card from events'), [`${how} die`, ...without(has, ...items), 'die']] : []),
    ];
  }

  private loop(has: Has, depth: number): string {
    const how = this.one(['each', 'a random', ...(has.includes('asks') && has.includes('player') ? ['a'] : [])]);
    const [head, ...inside] = this.one(this.loops(has, how));
    return `for ${head} ${this.where(inside)} ${this.block(inside, depth - 1)}`;
  }

  private effect(has: Has, depth: number): string {
    const inner = () => this.block(has, depth - 1);
    const otherwise = () => this.maybe(() => ` else ${inner()}`);
    const answer = () =>
      `${this.name('Answer')} ${this.maybe(() => `costs ${this.price(has)}`)} ${this.where(has)} ${inner()}`;
    const sort = depth > 0 ? this.below(12) : 11;
    const asks = has.includes('asks') && has.includes('player');
    if (sort < 4) return this.loop(has, depth);
    if (sort === 4) return `if ${this.condition(has)} ${inner()}${otherwise()}`;
    if (sort === 5 && asks) return `may ${this.maybe(() => `pay ${this.price(has)}`)} ${inner()}${otherwise()}`;
    if (sort === 6 && asks) return `choose {\n${this.some(2 + this.below(2), answer)}\n}`;
    const rows = Object.entries({ ...this.rows.effects, ...this.rows.shorthands });
    // A pick or a question needs someone to make it.
    return this.row(Object.fromEntries(rows), asks ? has : without(has, 'asks'), 2);
  }

  private block = (has: Has, depth = 2): string =>
    `{\n${this.some(1 + this.below(3), () => this.effect(has, depth))}\n}`;

  /** Some loops and rows that are sure to run. */
  private tour(has: Has): string {
    const players = this.roles(has).map((role) => [role, ...has]);
    const loops = ['a', 'each', 'a random'].flatMap((how) =>
      this.loops(has, how).filter(([head]) => head.startsWith(how)),
    );
    const single = (name: string, each: number, rows: Record<string, Row>) => {
      const plain = Object.entries(rows).filter(([, { needs = [] }]) => needs.every((need) => has.includes(need)));
      return this.row(Object.fromEntries([this.next(name, each, plain)]), has, 1);
    };
    const loop = ([head, ...inside]: string[]) => `for ${head} { ${this.effect(inside, 0)} }`;
    return [
      this.some(2, () => loop(this.next('players', 2, players))),
      this.some(5, () => loop(this.next('loops', 5, loops))),
      this.some(4, () => single('effects', 4, { ...this.rows.effects, ...this.rows.shorthands })),
      this.some(4, () => `set storm to (${single('values', 4, this.rows.values)})`),
    ].join('\n');
  }

  private at(): string {
    const named = this.hauls ? this.table.places : ['"Straight"', '"Fork"'];
    return this.maybe(() => this.one([`at any ${this.one(this.table.placeKinds)}`, `at ${this.one(named)}`]), 3);
  }

  private trigger(key: string, has: Has): string {
    const { form = key, gives, nowhere } = this.rows.triggers[key];
    const all = [...has, ...gives, ...(gives.includes('player') ? ['me'] : ['no turn'])];
    const at = nowhere || key === 'monument' || key === 'end' ? '' : this.at();
    return `on ${form} ${at} ${this.block(key === 'end' ? without(all, 'asks', 'gear', 'crew', 'events') : all)}`;
  }

  private action(has: Has): string {
    const limit = this.one(['', 'once a game', '2 times a turn', '3 times a game']);
    const head = [this.at(), this.maybe(() => `costs ${this.price(has)}`), limit, this.where(has)];
    return `action ${this.name('Action')} ${head.join(' ')} ${this.block(has)}`;
  }

  private prohibition(): string {
    const [key, { forbidden }] = this.next(
      'forbids',
      1,
      Object.entries(this.rows.triggers).filter(([, row]) => row.forbidden),
    );
    return `forbids ${key} ${key === 'auction' ? '' : this.at()} if (${this.expression([...forbidden!, 'me', 'rank'])}) mod 3 = round mod 3`;
  }

  private modifier(): string {
    const [key, gives] = this.next('adds', 2, Object.entries(this.rows.modifiable));
    const has = [...gives, 'player', 'spot', 'me', 'rank'];
    return `adds ${this.one(['-1', this.amount(has)])} to ${key} ${this.where(has)}`;
  }

  /** Its cards draw only from the decks that `has` names, which keeps them out of a circle. */
  private deck(head: string, open: string, has: Has): string {
    const card = (title: string, timing: string, body: string) =>
      `2x card ${title} ${this.maybe(() => `costs ${1 + this.below(2)} fuel`)} ${timing} ${this.maybe(() => 'is shiny')} ${body}`;
    const holder = [...has, 'holder'];
    const power = () =>
      this.one([
        () => this.trigger(this.one(['round', 'turn', 'turnEnd', 'drive', 'stop']), holder),
        // Copies that have counters are cards of their own, which cannot share an action.
        () => (head === 'crew' ? this.action(holder) : this.modifier()),
        () => this.modifier(),
        () => this.prohibition(),
      ])();
    return `deck ${head} {
      ${card(this.name('Now'), 'now', this.block(has, 1))}
      ${card(this.name('Keep'), 'keep', this.block(has, 1))}
      2x card ${open} stays is shiny {\n${this.some(2, power)}\n}
      ${card(this.name('Goal'), 'secret', `{ ${this.trigger('end', has)} }`)}
    }`;
  }

  file(): string {
    const base = ['asks', 'rolls', 'rank'];
    const own = [...base, 'player', 'spot', 'me'];
    const decks = ['gear', 'crew', ...(this.hauls ? ['events'] : [])];
    const teams = this.next('teams', 1, [0, 0, 2, 0, 1]);
    const event = (timing: string, ...gives: string[]) =>
      `2x event ${this.name('Event')} ${timing} ${this.block([...own, 'crew', ...gives], 1)}`;
    const rule = (text: string) => `rule ${this.name('Rule')} ${text}`;
    return [
      `game "Made up" plays ${this.engine}`,
      `settings { players: ${[this.one([2, 2, 3]), this.one([1, 2]), 4][teams]}; teams: ${teams}; round_limit: ${teams === 2 ? 3 : 4}; ${this.table.settings}`,
      this.maybe(() => 'usual_ending: no', 4),
      this.maybe(() => (this.hauls ? 'open_hands: yes' : 'winner: best_score'), 6),
      '}',
      counters,
      this.table.text,
      this.maybe(() => `score: fuel + (${this.expression(['player', 'spot'])})`),
      this.deck('gear shows 2', '"Turbo"', [...own, 'crew']),
      this.deck('crew', '"Chief"', own),
      this.hauls ? `deck events {\n${event('now')}\n${event('keep')}\n${event('on delivery', 'contract')}\n}` : '',
      rule(`on setup { draw 2 from ${this.one(['gear', 'crew'])} ${this.maybe(() => 'keep 1')} }`),
      ...Object.keys(this.rows.triggers).map((key) =>
        this.below(/turn|round/.test(key) ? 2 : 6) ? rule(this.trigger(key, [...base, ...decks])) : '',
      ),
      rule(`on turn {\n${this.tour([...own, ...decks])}\n}`),
      teams === 1 ? rule('on turn end { if round > 3 and fuel > 4 { win } }') : '',
      this.some(3, () => this.action([...own, ...decks])),
      this.some(1 + this.below(2), () => rule(this.prohibition())),
      this.some(2, () => rule(this.modifier())),
    ].join('\n');
  }
}

/** The text of a small game of a few rounds. Nearly all pass `check`. */
export const madeUpRules = (engine: EngineName, seed: number) => new Author(engine, seed).file();
