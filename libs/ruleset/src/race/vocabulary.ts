import { limits } from '../limits';
import { sharedEffects, sharedValues, type Vocabulary } from '../vocabulary';

// prettier-ignore
export const raceVocabulary = {
  settings: {
    players: { type: 'range', default: { min: 2, max: 6 }, min: 1, max: 8, help: 'The fewest and the most players.' },
    course: { type: 'choice', default: 'short', choices: ['short', 'long'], help: "Whether the race runs across the table's rows or along them." },
    finish_tile: { type: 'choice', default: 'shuffled', choices: ['shuffled', 'dealt'], help: "Whether a set's second Start/Finish tile goes into the deck or into the hand." },
    early_finish: { type: 'switch', default: false, before: true, help: 'Whether a Finish may be laid in an earlier turn than the one that reaches it.' },
    extra_stations: { type: 'number', default: 1, min: 0, max: 20, help: 'The gas stations in the supply beyond one for each player.' },
    max_gas: { type: 'number', default: 12, min: 1, max: limits.tracker, help: 'The top of the gas tracker.' },
    max_speed: { type: 'number', default: 12, min: 1, max: limits.tracker, help: 'The top of the speed tracker.' },
    pit_stop: { type: 'number', default: 3, min: 0, max: limits.tracker, help: 'What a pit stop adds to gas and speed together. 0 turns pit stops off.' },
    max_draw: { type: 'number', default: 8, min: 0, max: 20, help: 'The most tiles drawn in a turn, however many are playing.' },
    planning_area: { type: 'number', default: 6, min: 0, max: 20, help: 'The tiles that a planning area holds.' },
    hand_limit: { type: 'number', default: 3, min: 1, max: 20, help: 'The tiles that a player may keep in hand after discarding.' },
    surfaces_must_match: { type: 'switch', default: false, help: 'Whether a road joins only a road of the same surface.' },
    covering_scores: { type: 'switch', default: true, help: 'Whether a tile laid on top of another scores its value.' },
    look_ahead: { type: 'number', default: 3, min: 1, max: 20, help: 'How far ahead of an open road end a monument or a station goes.' },
    gas_per_tile: { type: 'number', default: 1, min: 0, max: limits.tracker, help: 'The gas that entering a tile costs.' },
    passing_cost: { type: 'number', default: 1, min: 0, max: limits.tracker, help: 'The extra speed that passing another car costs.' },
    winner: { type: 'choice', default: 'first_to_finish', choices: ['first_to_finish', 'best_score'], help: "Whether the first car home wins, or the best score among that round's finishers." },
    round_limit: { type: 'number', default: 200, min: 1, max: limits.rounds, help: 'The round after which the car on the highest row wins.' },
  },
  triggers: {
    turn: { gives: [], help: 'A turn begins, before the draw.' },
    drive: { gives: ['drive'], help: 'The car has driven.' },
    stop: { gives: ['drive', 'card'], help: 'The drive has ended on a tile.' },
    place: { gives: ['card'], help: 'A tile has been placed.' },
    cover: { gives: ['card'], help: 'A tile has been laid on top of another.' },
    monument: { gives: ['card'], help: 'A monument has been completed.' },
  },
  effects: {
    gainGas: { form: 'gain N gas', help: 'Adds to gas, up to its top.' },
    gainSpeed: { form: 'gain N speed', help: 'Adds to speed, up to its top.' },
    loseGas: { form: 'lose N gas', help: 'Takes from gas, down to 0.' },
    loseSpeed: { form: 'lose N speed', help: 'Takes from speed, down to 0.' },
    penalty: { form: 'penalty N', help: 'Penalty points, paid at once from gas and speed as the player likes.' },
    drawTiles: { form: 'draw N tiles', help: 'The player draws 20 tiles at most, and never lifts one from the table.' },
    ...sharedEffects,
  },
  values: {
    gas: { help: "The player's gas." },
    speed: { help: "The player's speed." },
    hand: { help: "The tiles in the player's hand." },
    row: { help: "The row of the player's car, from 0 at the start edge." },
    value: { needs: 'card', help: 'The value of the tile at hand.' },
    ...sharedValues,
  },
} as const satisfies Vocabulary;
