/* Rule files that pass `check`, each close to a limit of the language or of an upload. */

const times = (count: number, line: (i: number) => string, between = '\n') =>
  Array.from({ length: count }, (_, i) => line(i)).join(between);

const nested = (depth: number, loop: string, body: string) =>
  `${`${loop} { `.repeat(depth)}${body}${' }'.repeat(depth)}`;

/** A ring of cities, with that many spaces between each and the next. */
const haulage = (title: string, { cities = 2, spaces = 3, players = '1..8', settings = '' }, rules: string) => `
  game "${title}" plays haulage
  settings { players: ${players}; public_contracts: 8; private_contracts: 1; round_limit: 10000; usual_ending: no }
  settings { ${settings} }
  board {
    ${times(cities, (i) => `city C${i} at ${(i % 100) * 50}, ${Math.floor(i / 100) * 50}`)}
    ${times(cities, (i) => `road ${cities === 2 ? `"R${i}" ` : ''}C${i} - C${(i + 1) % cities}: ${spaces}`)}
  }
  deck contracts { 16x contract C0 -> C1 goods 1 pays 1000 bids 100 200 300 400 500 }
  ${rules}`;

/** Of 197 numbers, values and operators. */
const longSum = times(99, () => 'round', ' + ');

export const heavyRules: Record<string, string> = {
  rules: haulage(
    'Rules',
    {},
    times(2000, (i) => `rule "R${i}" on turn { gain 1 }`),
  ),
  arithmetic: haulage(
    'Arithmetic',
    { cities: 310 },
    `rule "Sums" on turn { ${nested(2, 'for each city', `if ${longSum} < 0 { gain 1 }`)} }`,
  ),
  events: haulage('Events', {}, `rule "Flood" on turn { ${nested(6, 'for everyone', 'gain 1')} }`),
  distances: haulage(
    'Distances',
    { cities: 1200, spaces: 15 },
    'rule "Far" on turn { for each city if away from me < 0 { gain 1 } }',
  ),
  board: haulage('Board', { cities: 5000, settings: 'dice: 4; die_sides: 20; stop_short: anywhere' }, ''),
  counters: haulage(
    'Counters',
    { cities: 500 },
    `${times(40, (i) => `counter n${i} for each player and place`)}
     rule "Count" on turn { for each city { for everyone { gain 1 n0 } } }`,
  ),
  cards: haulage(
    'Cards',
    {},
    `deck pile { ${times(490, (i) => `10x card "Card ${i}" stays { on turn { gain 1 } }`)} }
     rule "Deal" on setup { ${times(30, () => 'draw 20 from pile')} }`,
  ),
  prohibitions: haulage(
    'Prohibitions',
    { cities: 20, settings: 'dice: 4; die_sides: 20; stop_short: anywhere' },
    times(230, (i) => `rule "No ${i}" forbids stop if ${longSum} < 0`),
  ),
  additions: haulage(
    'Additions',
    {},
    `score: total (total (total (round + round + round)))
     ${times(14, (i) => `rule "Add ${i}" adds 1 to truck_capacity if rank < 0`)}`,
  ),
  questions: haulage(
    'Questions',
    {},
    `counter n
     ${times(100, (i) => `action "A${i}" { gain 1 }`)}
     rule "Ask" on turn { ${nested(6, 'for everyone', 'ask n from 0 to 100')} }`,
  ),
  table: `
    variant "Table" of "halfway"
    settings {
      players: 1..8; round_limit: 10000; usual_ending: no; max_draw: 20; hand_limit: 20; look_ahead: 20
      max_gas: 30; max_speed: 30; gas_per_tile: 0; gravel_cost: 0; paved_cost: 0; highway_cost: 0
    }
    board {
      table 64 x 64
      ${times(62 * 32, (i) => `tile "Cross" at ${1 + Math.floor(i / 32)}, ${2 * (i % 32) + (Math.floor(i / 32) % 4 === 0 ? 1 : 0)}`)}
    }
    deck tiles { 200x tile "Cross" value 1 { paved N-E-S-W } }`,
};
