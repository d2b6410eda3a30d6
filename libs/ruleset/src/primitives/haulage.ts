import * as limits from '../limits';
import type { Context } from './context';
import type { Primitives } from './rows';
import { sharedPrimitives as shared } from './shared';

const driven = ['player', 'spot', 'drive'] as const;
const freight = ['player', 'spot', 'contract'] as const;

// prettier-ignore
export const haulagePrimitives = {
  settings: {
    ...shared.settings,
    starting_money: { type: 'number', default: 5000, min: 0, max: 1e9, help: 'The money each player begins with.' },
    truck_capacity: { type: 'number', default: 6, min: 0, max: 10_000, help: 'The goods a truck carries without a trailer.' },
    private_contracts: { type: 'number', default: 3, min: 0, max: 100, help: 'The contracts dealt to each player in secret.' },
    public_contracts: { type: 'perPlayerCount', default: [12, 16, 20, 24, 24], min: 0, max: limits.cards, help: 'The size of the public pile, for each number of players.' },
    display: { type: 'number', default: 4, min: 1, max: 20, help: 'How many contracts of the pile lie face up.' },
    start_on: { type: 'choice', default: 'any_space', choices: ['any_space', 'cities'], help: 'Where a truck may begin.' },
    dice: { type: 'number', default: 2, min: 1, max: limits.dice, help: 'The dice rolled each turn, of which the player picks one.' },
    die_sides: { type: 'number', default: 6, min: 1, max: limits.dieSides, help: 'The sides of a die.' },
    wild_high_die: { type: 'switch', default: true, help: 'Whether a die that shows its highest number may count as any number.' },
    trucks_per_space: { type: 'number', default: 2, min: 1, max: limits.players, help: 'The trucks that fit on a space. A city holds any number.' },
    stop_short: { type: 'choice', default: 'cities', choices: ['cities', 'contract_cities', 'anywhere'], help: 'Where a truck may stop with points left over.' },
    moving: { type: 'choice', default: 'optional', choices: ['optional', 'required'], help: 'Whether a player must drive when a die allows it.' },
    road_works: { type: 'switch', default: true, help: 'Whether driving a one moves the road works.' },
    trade_trailers: { type: 'choice', default: 'anywhere', choices: ['anywhere', 'cities'], help: 'Where trailers are bought and sold.' },
    auctions: { type: 'switch', default: true, help: 'Whether public contracts are bid for, or simply taken.' },
    unfinished_penalty: { type: 'number', default: 0, min: 0, max: 1e9, help: 'What each unfinished contract costs at the end.' },
    round_limit: { type: 'number', default: 300, min: 1, max: limits.rounds, help: 'The round after which the game ends in any case.' },
    open_hands: { type: 'switch', default: false, help: "Whether everyone's contracts and event cards are public." },
  },
  units: ['money'],
  kinds: { city: { help: 'Every city.' } },
  modifiable: { dice: [], die_sides: [], truck_capacity: [], payout: ['contract'] },
  triggers: {
    ...shared.triggers,
    roll: { gives: ['player', 'spot'], help: 'The dice have been thrown.' },
    drive: { gives: driven, forbidden: driven, help: 'The truck has driven.' },
    pass: { gives: driven, forbidden: ['player', 'spot'], help: 'The drive entered a place or a named road, its last space included. Once for each.' },
    stop: { gives: driven, forbidden: driven, help: 'The drive has ended, exactly or short.' },
    load: { gives: [...freight, 'card'], forbidden: freight, help: "A contract's goods have been loaded." },
    delivery: { gives: freight, forbidden: freight, help: 'A contract has been delivered and paid.' },
    auction: { gives: [...freight, 'card', 'price'], forbidden: ['player', 'spot'], help: "An exact stop's auction is over. It fires for whoever took the contract." },
  },
  effects: {
    gain: { form: 'gain N', needs: ['player'], money: true, help: 'The player gets money from the bank.' },
    pay: { form: 'pay N', needs: ['player'], money: true, help: 'The player pays the bank, even into debt.' },
    collectFromEach: { form: 'collect N from each', needs: ['player'], money: true, help: 'Every other player pays this player.' },
    payToEach: { form: 'pay N to each', needs: ['player'], money: true, help: 'The player pays every other player.' },
    driveUpTo: { form: 'drive up to N', needs: ['player'], cap: limits.dieSides, asks: true, help: "A free drive of 20 spaces at most. It triggers nothing and leaves the turn's own drive." },
    pushUpTo: { form: 'push up to N', needs: ['player'], byMe: true, cap: limits.dieSides, asks: true, help: "The same for the player's truck, steered by `me`." },
    goTo: { form: 'go to CITY', needs: ['player'], help: 'The truck jumps to the city, unless it is jammed.' },
    goThere: { form: 'go there', needs: ['player'], help: 'The truck jumps to the place at hand, if there is room.' },
    placeJam: { form: 'place jam', needs: ['player'], asks: true, components: ['jam'], help: "A traffic jam blocks an empty space until the player's next turn." },
    moveRoadWorks: { form: 'move road works', needs: ['player'], asks: true, components: ['roadWorks'], help: 'The player puts the road works on another empty space.' },
    clearRoadWorks: { form: 'clear road works', help: 'The road works leave the board.' },
    drawContract: { form: 'draw contract', needs: ['player'], help: 'The player takes an unused contract in secret.' },
    holdAuction: { form: 'hold auction', needs: ['player'], asks: true, help: 'The player puts a displayed contract up for auction.' },
    setDie: { form: 'set die N to M', help: "Sets one of this turn's dice, from 0, which cannot be driven, to 20. It fires nothing." },
    setThisDie: { form: 'set this die to N', needs: ['die'], cap: limits.dieSides, help: 'The same for the die at hand.' },
    ...shared.effects,
  },
  shorthands: {
    drawEvent: { form: 'draw event', needs: ['player'], means: () => ({ do: 'drawCards', amount: 1, deck: 'events' }), help: 'The player draws an event card.' },
    drawContracts: { form: 'draw N contracts [keep M]', needs: ['player'], means: (args) => ({ do: 'drawCards', ...args, deck: 'contracts' }), help: 'The player draws unused contracts in secret. Those not kept go under the rest.' },
    loseContract: { form: 'lose a [KIND] contract', needs: ['player'], sorts: ['contract'], means: ({ kind }) => ({ for: { how: 'a', zone: 'loaded', deck: 'contracts' }, ...(kind && { where: { value: 'kind', kind } }), effects: [{ do: 'discardIt' }] }), help: 'The player discards a loaded contract of their choice.' },
    ...shared.shorthands,
  },
  values: {
    money: { needs: ['player'], money: true, help: "The player's money." },
    load: { needs: ['player'], help: 'The goods aboard.' },
    capacity: { needs: ['player'], help: 'The goods that truck and trailers can carry.' },
    contracts: { needs: ['player'], help: "The player's unfinished contracts." },
    delivered: { needs: ['player'], help: 'The contracts the player has completed.' },
    trailers: { needs: ['player'], help: "The player's trailers." },
    carrying: { form: 'carrying KIND', needs: ['player'], sorts: ['contract'], help: "The player's loaded contracts of that kind." },
    deliveredKind: { form: 'delivered KIND', needs: ['player'], sorts: ['contract'], help: "The player's completed contracts of that kind." },
    goods: { needs: ['contract'], help: 'The goods of the contract at hand.' },
    payout: { needs: ['contract'], money: true, help: 'The payout of the contract at hand; in a delivery, what it paid.' },
    distance: { needs: ['contract'], help: "The fewest steps from the contract's start to its destination." },
    age: { needs: ['contract'], help: 'The rounds since the contract at hand was loaded.' },
    startsHere: { form: 'starts here', needs: ['contract', 'spot'], help: '1 if the contract at hand starts at the place at hand.' },
    endsHere: { form: 'ends here', needs: ['contract', 'spot'], help: '1 if it ends there.' },
    price: { needs: ['price'], money: true, help: 'What the contract went for.' },
    exact: { needs: ['drive'], help: '1 if the drive used its whole die.' },
    die: { form: 'die N', help: "What one of this turn's dice shows, or 0 if there is no such die." },
    thisDie: { form: 'this die', needs: ['die'], help: 'What the die at hand shows.' },
    ...shared.values,
  },
} as const satisfies Primitives;

/** When an event card takes effect, and what its effects then have at hand. */
export const eventTimings = { now: driven, delivery: freight, keep: ['player', 'spot'] } as const satisfies Record<
  string,
  readonly Context[]
>;
