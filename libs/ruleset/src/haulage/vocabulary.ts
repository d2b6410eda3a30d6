import { limits } from '../limits';
import { sharedEffects, sharedValues, type Vocabulary } from '../vocabulary';

// prettier-ignore
export const haulageVocabulary = {
  settings: {
    players: { type: 'range', default: { min: 2, max: 6 }, min: 1, max: 8, help: 'The fewest and the most players.' },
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
  triggers: {
    turn: { gives: [], help: 'A turn begins, before the dice are rolled.' },
    drive: { gives: ['drive'], help: 'The truck has driven.' },
    pass: { gives: ['drive'], help: 'The drive entered a place or a named road, its last space included. Once for each.' },
    stop: { gives: ['drive'], help: 'The drive has ended, exactly or short.' },
    load: { gives: ['card'], help: "A contract's goods have been loaded." },
    delivery: { gives: ['card'], help: 'A contract has been delivered and paid.' },
  },
  effects: {
    gain: { form: 'gain N', help: 'The player gets money from the bank.' },
    pay: { form: 'pay N', help: 'The player pays the bank, even into debt.' },
    collectFromEach: { form: 'collect N from each', help: 'Every other player pays this player.' },
    payToEach: { form: 'pay N to each', help: 'The player pays every other player.' },
    driveUpTo: { form: 'drive up to N', help: "A free drive of 20 spaces at most. It triggers nothing and leaves the turn's own drive." },
    goTo: { form: 'go to CITY', help: 'The truck jumps to the city, unless it is jammed.' },
    placeJam: { form: 'place jam', help: "A traffic jam blocks an empty space until the player's next turn." },
    moveRoadWorks: { form: 'move road works', help: 'The player puts the road works on another empty space.' },
    clearRoadWorks: { form: 'clear road works', help: 'The road works leave the board.' },
    drawContract: { form: 'draw contract', help: 'The player takes an unused contract in secret.' },
    holdAuction: { form: 'hold auction', help: 'The player puts a displayed contract up for auction.' },
    ...sharedEffects,
  },
  values: {
    money: { help: "The player's money." },
    load: { help: 'The goods aboard.' },
    capacity: { help: 'The goods that truck and trailers can carry.' },
    contracts: { help: "The player's unfinished contracts." },
    delivered: { help: 'The contracts the player has completed.' },
    trailers: { help: "The player's trailers." },
    goods: { needs: 'card', help: 'The goods of the contract at hand.' },
    payout: { needs: 'card', help: 'The payout of the contract at hand.' },
    distance: { needs: 'card', help: "The fewest steps from the contract's start to its destination." },
    age: { needs: 'card', help: 'The rounds since the contract at hand was loaded.' },
    ...sharedValues,
  },
} as const satisfies Vocabulary;

/** When an event card takes effect, and what its effects can then refer to. */
export const timings = { now: ['drive'], delivery: ['card'], keep: [] } as const;
