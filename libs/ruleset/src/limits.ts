/** The most that a game may ask for. Whatever stays inside these never crashes or hangs the engine. */
export const limits = {
  sourceBytes: 2 * 1024 * 1024,
  nesting: 32,
  /** Numbers, values and operators in one expression. */
  terms: 200,
  /** Characters in a name or title. */
  name: 80,
  /** Characters in a card's line of flavour. */
  flavour: 400,
  spaces: 20_000,
  roads: 20_000,
  /** Cards of all decks together, every copy counted; tiles are counted for the most players. */
  cards: 5_000,
  /** Effects of all rules and cards together; an `if`, a `for`, a `may` and each answer is one. */
  effects: 2_000,
  /** Rules of every sort, those on cards included. */
  rules: 2_000,
  actions: 100,
  counters: 50,
  /** Numbers that all counters hold together, for the most players. */
  counterCells: 250_000,
  kinds: 100,
  decks: 20,
  /** Cards in a row, and cards or tiles that one effect draws. */
  row: 20,
  pieces: 20,
  /** Of one `choose`. */
  answers: 20,
  /** Numbers that one `ask` offers. */
  askedNumbers: 101,
  /** What one action may set off: a number, value or operator is one step, and an effect `effectWork` of them. */
  work: 30_000_000,
  effectWork: 100,
  /** Of a counter, a price or a payout. */
  amount: 1_000_000_000,
  tableSide: 64,
  monumentSide: 8,
  tracker: 30,
  players: 8,
  dice: 4,
  dieSides: 20,
  /** Places and roads that `pass` rules name. */
  passed: 32,
  rounds: 10_000,
  number: 2 ** 31 - 1,
} as const;
