import type { Setting } from '@roadbook/ruleset';
import { exampleOf } from '../syntax/tree';
import { figure, listed } from '../text/prose';
import { writeSetting } from '../text/write';

const words = new Map(
  Object.entries({
    game: 'Names a new game, and the engine that plays it.',
    variant: 'Names a variant. It starts as a copy of a shipped game or of another file.',
    include: 'Reads another file here. The path starts at the folder of this one.',
    settings: 'The numbers and switches of the game. Whatever is left out keeps its default.',
    board: "The places and roads, or a race's table. In a variant it adds to the base's.",
    deck: "Cards or tiles. In a variant it adds to the base's.",
    replace: "Throws the base's block away, and begins afresh.",
    remove: 'Takes something of the base away, by the words that begin it: every copy, unless counted.',
    let: 'A named number. A variant, --set or a sweep can change it.',
    rule: 'A house rule: effects that run whenever its trigger fires.',
    action: 'Something that a player may do in their own turn: once a turn, unless it says otherwise.',
    counter: 'A number that rules remember. Each player has one, unless it says otherwise.',
    kind: 'A name for a group of places, tiles or cards.',
    piece: 'A piece that belongs to nobody and blocks nothing. Rules move it.',
    score: 'What the winner is judged by.',
    look: 'The theme and the currency. They change pieces and words, and no rule.',
    names: "The game's own names and texts in another language.",
    card: 'A card of a deck of your own.',
    shows: 'How many cards of the deck lie face up in a row.',
    is: 'Gives it one kind or several.',
    stays: "The card lies open, and its rules and actions are its holder's.",
    secret: 'The card is hidden until the game ends, and has only `on end` rules.',
    adds: 'Changes a number for one player, while its condition holds.',
    forbids: 'Stops a player from doing something, while its condition holds.',
    turned: 'How far a tile of the board is turned clockwise: 90, 180 or 270.',
    for: 'Runs its effects with a player, a place, a card or a die at hand.',
    may: 'An offer. Whoever declines, or cannot pay, gets its `else`.',
    choose: 'The player picks one of the answers.',
    mod: 'a mod b is what is left over when a is divided by b.',
    city: 'A place where goods are loaded and delivered. It holds any number of trucks.',
    junction: 'A named space that is not a city. With ! after its name it is an event space.',
    road: 'Joins two places, one way only with ->. After the colon, . is a plain space and ! an event space.',
    table: 'The rows and columns of the table, on the short course.',
    blocked: 'A cell that holds nothing: its row and column, counted from 0.',
    contract: 'Goods to be taken from one city to another.',
    trailer: 'More room for goods, for sale.',
    event: 'A card drawn on an event space.',
    tile: "A road tile in each player's set.",
    start_finish: 'The tile that is a Start or a Finish. A set needs two.',
    monument: 'A picture built of several pieces, which roads must go around.',
    station: 'The gas station tile of the supply.',
    goods: 'How much room the load takes.',
    pays: 'What a delivery earns. With a colon, a formula for every contract that does not say.',
    bids: 'Five rising prices, or percentages of the payout. With a colon, for every contract that does not say.',
    round: 'Rounds computed payouts and bids to this step, halves up.',
    carries: 'The goods that the trailer holds.',
    costs: 'The price of the trailer or card.',
    sells: 'What selling the trailer brings.',
    now: 'The card takes effect at once.',
    keep: 'The card is kept until its holder plays it.',
    on: 'When this takes effect.',
    at: "A place's position; in a rule or an action, where it applies.",
    says: 'A line of flavour, which changes no rule.',
    value: 'The points for placing the tile, added to gas or speed.',
    size: "The monument's rows and columns. It takes a piece for each cell.",
    bonus: 'What completing the monument scores besides.',
    pieces: 'How many of its pieces are in a set, if not all.',
    if: 'Runs its effects only if the condition holds.',
    else: 'Runs its effects if the condition before it does not hold, or the offer is not taken.',
    roll: 'roll 6 is the throw of a six-sided die.',
    min: 'min(a, b) is the smaller of the two.',
    max: 'max(a, b) is the larger of the two.',
  }),
);

/** What one of the language's own words is for. */
export function helpFor(word: string): string | undefined {
  const example = exampleOf(word);
  return example ? `${words.get(word)}\nExample: ${example}` : words.get(word);
}

export function allowedFor(setting: Setting): string {
  if (setting.type === 'switch') return 'yes or no';
  return setting.type === 'choice' ? listed(setting.choices, 'or') : `${figure(setting.min)} to ${figure(setting.max)}`;
}

export const settingHelp = (setting: Setting) =>
  `${setting.help}\nAllowed: ${allowedFor(setting)}. Default: ${writeSetting(setting.default)}.`;
