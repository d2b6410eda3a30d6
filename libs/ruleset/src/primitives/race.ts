import * as limits from '../limits';
import type { Primitives } from './rows';
import { sharedPrimitives as shared } from './shared';

const driven = ['player', 'spot', 'drive'] as const;
const onTile = ['player', 'spot', 'tile'] as const;

// prettier-ignore
export const racePrimitives = {
  settings: {
    ...shared.settings,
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
    gravel_cost: { type: 'number', default: 1, min: 0, max: limits.tracker, help: 'The speed that entering gravel costs.' },
    paved_cost: { type: 'number', default: 2, min: 0, max: limits.tracker, help: 'The speed that entering a paved road costs.' },
    highway_cost: { type: 'number', default: 3, min: 0, max: limits.tracker, help: 'The speed that entering a highway costs.' },
    passing_cost: { type: 'number', default: 1, min: 0, max: limits.tracker, help: 'The extra speed that passing another car costs.' },
    winner: { type: 'choice', default: 'first_to_finish', choices: ['first_to_finish', 'best_score'], help: "Whether the first car home wins, or the best score among that round's finishers." },
    round_limit: { type: 'number', default: 200, min: 1, max: limits.rounds, help: 'The round after which the car on the highest row wins.' },
  },
  units: ['gas', 'speed'],
  kinds: {
    tile: { help: 'Every tile and piece of a monument.' },
    gravel: { help: 'A tile with a gravel road.' },
    paved: { help: 'A tile with a paved road.' },
    highway: { help: 'A tile with a highway.' },
    station: { help: 'A gas station.' },
  },
  modifiable: { max_draw: [], hand_limit: [], max_gas: [], max_speed: [], gas_per_tile: [], passing_cost: [], gravel_cost: [], paved_cost: [], highway_cost: [] },
  triggers: {
    ...shared.triggers,
    drive: { gives: driven, forbidden: driven, help: 'The car has driven.' },
    pass: { gives: [...onTile, 'drive'], forbidden: onTile, help: 'The drive entered a tile, its last included. Once for each.' },
    stop: { gives: [...onTile, 'drive'], forbidden: [...onTile, 'drive'], help: 'The drive has ended on a tile.' },
    place: { gives: onTile, forbidden: onTile, help: 'A tile has been placed.' },
    cover: { gives: onTile, forbidden: onTile, help: 'A tile has been laid on top of another.' },
    monument: { gives: onTile, help: 'A monument has been completed.' },
  },
  effects: {
    gainGas: { form: 'gain N gas', needs: ['player'], help: 'Adds to gas, up to its top.' },
    gainSpeed: { form: 'gain N speed', needs: ['player'], help: 'Adds to speed, up to its top.' },
    loseGas: { form: 'lose N gas', needs: ['player'], help: 'Takes from gas, down to 0.' },
    loseSpeed: { form: 'lose N speed', needs: ['player'], help: 'Takes from speed, down to 0.' },
    penalty: { form: 'penalty N', needs: ['player'], asks: true, help: 'Penalty points, paid at once from gas and speed as the player likes.' },
    drawTiles: { form: 'draw N tiles', needs: ['player'], cap: limits.row, help: 'The player draws 20 tiles at most, and never lifts one from the table.' },
    driveUpTo: { form: 'drive up to N', needs: ['player'], cap: limits.row, asks: true, help: 'A free drive of 20 tiles at most, never onto a Finish. It triggers nothing.' },
    pushUpTo: { form: 'push up to N', needs: ['player'], byMe: true, cap: limits.row, asks: true, help: "The same for the player's car, steered by `me`." },
    goThere: { form: 'go there', needs: ['player'], help: 'The car jumps to the tile at hand, unless that has no road, or has a car, or is a Finish.' },
    turnIt: { form: 'turn it', needs: ['player'], asks: true, help: 'The player turns the tile at hand, in any other way that fits.' },
    liftIt: { form: 'lift it', needs: ['spot'], help: 'The tile at hand is discarded, with those under it.' },
    ...shared.effects,
  },
  shorthands: shared.shorthands,
  values: {
    gas: { needs: ['player'], help: "The player's gas." },
    speed: { needs: ['player'], help: "The player's speed." },
    points: { needs: ['player'], help: 'All that the player has scored, less their penalty points.' },
    hand: { needs: ['player'], help: "The tiles in the player's hand." },
    row: { needs: ['player'], help: "The row of the player's car, from 0 at the start edge." },
    value: { needs: ['tile'], help: 'The value of the tile at hand.' },
    itsRow: { form: 'its row', needs: ['spot'], help: 'The row of the place at hand.' },
    itsColumn: { form: 'its column', needs: ['spot'], help: 'Its column, counted from 0.' },
    ...shared.values,
  },
} as const satisfies Primitives;
