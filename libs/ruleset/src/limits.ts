/*
 * The most that a game may ask for. Whatever stays inside these never crashes or hangs the engine.
 * These are constants of a module, so that a page carries only those that it uses.
 */
export const sourceBytes = 2 * 1024 * 1024;
export const nesting = 32;
/** Numbers, values and operators in one expression. */
export const terms = 200;
/** Characters in a name or title. */
export const name = 80;
/** Characters in a card's line of flavour. */
export const flavour = 400;
/** Characters in a currency. */
export const currency = 30;
/** Of names and texts, into one language. */
export const translations = 50_000;
export const spaces = 20_000;
export const roads = 20_000;
/** Cards of all decks together, every copy counted; tiles are counted for the most players. */
export const cards = 5_000;
/** Effects of all rules and cards together; an `if`, a `for`, a `may` and each answer is one. */
export const effects = 2_000;
/** Rules of every sort, those on cards included. */
export const rules = 2_000;
export const actions = 100;
export const counters = 50;
/** Numbers that all counters hold together, for the most players. */
export const counterCells = 250_000;
export const kinds = 100;
export const decks = 20;
/** Cards in a row, and cards or tiles that one effect draws. */
export const row = 20;
export const pieces = 20;
/** Of one `choose`. */
export const answers = 20;
/** Numbers that one `ask` offers. */
export const askedNumbers = 101;
/** What one action may set off: a number, value or operator is one step, and an effect `effectWork` of them. */
export const work = 30_000_000;
export const effectWork = 100;
/** Of a counter, a price or a payout. */
export const amount = 1_000_000_000;
export const tableSide = 64;
export const monumentSide = 8;
export const tracker = 30;
export const players = 8;
export const dice = 4;
export const dieSides = 20;
/** Places and roads that `pass` rules name. */
export const passed = 32;
export const rounds = 10_000;
export const number = 2 ** 31 - 1;
