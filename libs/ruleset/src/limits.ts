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
  /** Effects of all rules and cards together; an `if` is one. */
  effects: 2_000,
  rules: 2_000,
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
