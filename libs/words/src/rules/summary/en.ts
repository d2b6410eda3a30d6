import type { Range } from '@roadbook/ruleset';
import { en as rules } from '../en';
import { either, type SummaryPhrases } from './phrases';

const { money, number } = rules;
const some = (count: number, one: string, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

const shared = {
  players: ({ min, max }: Range) => `For ${min === max ? '' : `${min} to `}${some(max, 'player')}.`,
  teams: (n: number) =>
    ['Everyone plays for themselves.', 'Everyone plays together against the game, and only a rule can bring a win.'][
      n
    ] ?? `${n} teams are seated in turn. A team’s score is the sum of its members’.`,
  usual_ending: either(
    'The game ends in the usual way.',
    'The usual ending is off: only a rule or the round limit ends the game.',
  ),
};

export const en: SummaryPhrases = {
  changesFrom: (base) => `Changes from ${base}`,
  houseRules: 'House rules',
  settings: 'Settings',
  before: (sentence) => `Before: ${sentence}`,
  newRules: (names) => `New or changed, and given in full below: ${names}.`,
  removed: 'This no longer applies.',
  counters: 'Counters',
  kinds: 'Kinds',
  pieces: 'Pieces',
  actions: 'Actions',
  scoring: 'Scoring',
  deck: (name) => `The ${name} deck`,
  deckSize: (cards, shows) =>
    `${some(cards, 'card')}${shows ? `, of which ${some(shows, 'lies', 'lie')} face up in a row` : ''}. Used cards are shuffled back when it runs out.`,
  members: (names, more) =>
    names ? `${names}${more ? `, and ${number(more)} more` : ''}.` : 'Nothing is of this kind.',
  trailer: (id) => `trailer +${id}`,
  preset: (cell) => `Lies at ${cell} from the start.`,
  market: (n) => `${some(n, 'tile lies', 'tiles lie')} face up in a row. Each tile that you draw may come from there.`,
  ties: 'In a tie nobody is the leader, and nobody is in last place.',
  parts: {
    board: 'The board is different.',
    contracts: 'The contracts are different.',
    trailers: 'The trailers are different.',
    events: 'The event cards are different.',
    tiles: 'The tiles are different.',
    decks: 'The game’s own decks are different.',
    counters: 'The counters are different.',
    kinds: 'The kinds are different.',
    pieces: 'The pieces are different.',
    score: 'The score is different.',
  },
  haulage: {
    ...shared,
    starting_money: (n) => `Each player starts with ${money(n)}.`,
    truck_capacity: (n) => `A truck without trailers carries ${some(n, 'good')}.`,
    private_contracts: (n) => `Each player is dealt ${some(n, 'contract')}.`,
    public_contracts: (sizes, { players }) =>
      new Set(sizes).size === 1
        ? `The public pile has ${some(sizes[0], 'contract')}.`
        : `The public pile has ${sizes.join(', ')} contracts for ${sizes.map((_, i) => players.min + i).join(', ')} players.`,
    display: (n) => `${some(n, 'contract lies', 'contracts lie')} face up.`,
    start_on: (where) => `A truck starts ${{ any_space: 'on any space with room', cities: 'in a city' }[where]}.`,
    dice: (n) => (n === 1 ? 'You roll one die.' : `You roll ${n} dice and drive with one of them.`),
    die_sides: (n) => `A die has ${some(n, 'side')}.`,
    wild_high_die: (wild, { die_sides }) =>
      wild ? `A rolled ${die_sides} may count as any number from 1 to ${die_sides}.` : 'A die counts as what it shows.',
    trucks_per_space: (n) => `A space holds ${some(n, 'truck')}, a city any number.`,
    stop_short: (where) =>
      `You may stop short ${
        {
          cities: 'in any city, or when held up',
          contract_cities: 'in a city of one of your unfinished contracts, or when held up',
          anywhere: 'anywhere',
        }[where]
      }.`,
    moving: (rule) => ({ optional: 'You may stay where you are.', required: 'You must drive if you can.' })[rule],
    road_works: either('After driving a 1, you move the road works.', 'Driving a 1 does not move the road works.'),
    trade_trailers: (where) =>
      `Trailers are bought and sold ${{ anywhere: 'anywhere', cities: 'only in cities' }[where]}.`,
    auctions: either('Public contracts are auctioned.', 'Public contracts are taken free, with no bidding.'),
    unfinished_penalty: (n) => `An unfinished contract costs ${n ? money(n) : 'nothing'} at the end.`,
    round_limit: (n) => `The game ends after round ${number(n)} at the latest.`,
    open_hands: either(
      'All contracts and event cards are held openly.',
      'Dealt contracts and held event cards are secret.',
    ),
  },
  race: {
    ...shared,
    course: (course) => `The race is run on the ${course} course.`,
    finish_tile: (where) =>
      `Your Finish tile is ${{ shuffled: 'shuffled into the deck', dealt: 'dealt into your hand' }[where]}.`,
    early_finish: either(
      'You may lay your Finish early.',
      'A Finish that you have not reached when your turn ends goes back to your hand.',
    ),
    extra_stations: (n) => `The supply has one gas station for each player${n ? `, and ${n} more` : ''}.`,
    max_gas: (n) => `Gas goes up to ${n}.`,
    max_speed: (n) => `Speed goes up to ${n}.`,
    pit_stop: (n) => (n ? `A pit stop adds ${n} to gas and speed together.` : 'There are no pit stops.'),
    max_draw: (n) => `In a turn you draw at most one tile for each player, and never more than ${n}.`,
    planning_area: (n) => `A planning area holds ${some(n, 'tile')}.`,
    hand_limit: (n) => `You may keep ${some(n, 'tile')} in hand.`,
    surfaces_must_match: either('A road joins only a road of the same surface.', 'Roads of any surface join.'),
    covering_scores: either('A tile laid on another scores its value.', 'A tile laid on another scores nothing.'),
    look_ahead: (n) => `A monument or gas station goes ${some(n, 'cell')} ahead of an open road end.`,
    gas_per_tile: (n) => `Entering a tile costs ${n} gas.`,
    gravel_cost: (n) => `Entering gravel costs ${n} speed.`,
    paved_cost: (n) => `Entering a paved road costs ${n} speed.`,
    highway_cost: (n) => `Entering a highway costs ${n} speed.`,
    passing_cost: (n) => `Passing a car costs ${n} extra speed.`,
    winner: (rule) =>
      ({
        first_to_finish: 'The first car to finish wins.',
        best_score: 'Of the cars that finish in the same round, the best score wins.',
      })[rule],
    round_limit: (n) => `After round ${number(n)}, the car farthest ahead wins.`,
  },
};
