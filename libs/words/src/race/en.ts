import type { RaceChoice, RaceEvent, RaceRefusal, ScriptChoice, SharedEvent, SharedRefusal } from '@roadbook/runtime';
import type { Cell, RaceSettings, Side, Tile, TileRoad } from '@roadbook/ruleset';
import type { Labels, Sentences } from '../sentences';

const count = (n: number, thing: string) => `${n} ${thing}${Math.abs(n) === 1 ? '' : 's'}`;
const list = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
const cell = ({ row, column }: Cell) => `row ${row}, column ${column}`;
const span = (name: string, from: number, length: number) =>
  length > 1 ? `${name}s ${from} to ${from + length - 1}` : `${name} ${from}`;
const block = (it: Cell & { rows: number; columns: number }) =>
  `${span('row', it.row, it.rows)}, ${span('column', it.column, it.columns)}`;
const both = ({ gas, speed }: { gas: number; speed: number }) =>
  list([gas ? `${gas} gas` : '', speed ? `${speed} speed` : ''].filter(Boolean)) || 'nothing';

const sides: Record<Side, string> = { N: 'north', E: 'east', S: 'south', W: 'west' };
const surfaces = { gravel: 'gravel', paved: 'paved road', highway: 'highway' };
const roads = (all: TileRoad[]) =>
  all.map((road) => `${surfaces[road.surface]} to the ${list(road.sides.map((side) => sides[side]))}`).join('; ');
const title = ({ kind, title }: Tile) => (kind === 'station' ? 'Gas station' : title);

const events: Sentences<Exclude<RaceEvent, SharedEvent>> = {
  flicked: (who, { strength, slide }) => `${who} flicked with strength ${strength}, and the car slid ${slide}.`,
  goesFirst: (who, { byChance }) => `${who} goes first${byChance ? ', by lot' : ''}.`,
  started: (who, { extra, column }) =>
    extra ? `The extra Start went to column ${column}.` : `${who} starts in column ${column}.`,
  drew: (who, { tile }) => `${who} drew ${tile ?? 'a tile'}.`,
  reshuffled: () => 'The discard pile was shuffled into a new deck.',
  lifted: (who, it) => `${who} lifted ${it.tile} from ${cell(it)}${it.kept ? '' : ', and it left the game'}.`,
  tookStation: (who) => `${who} took a gas station.`,
  pitStop: (who, it) => `${who} made a pit stop for ${both(it)}.`,
  placed: (who, it) => `${who} laid ${it.tile} ${it.covered ? `over ${it.covered} ` : ''}at ${cell(it)}.`,
  reserved: (who, it) => `${who} reserved ${block(it)} for ${it.tile}.`,
  completed: (who, { tile, bonus }) => `${who} completed ${tile}${bonus ? `, for a bonus of ${bonus}` : ''}.`,
  scored: (who, { amount, tracker }) => `${who} added ${amount} to ${tracker}.`,
  penalised: (who, it) => `${who} took a penalty of ${it.amount} and paid ${both(it)}.`,
  planned: (who, { tile }) => `${who} planned ${tile}.`,
  offered: (who, { tile }) => `${who} discarded ${tile}.`,
  passed: (who) => `${who} passed.`,
  took: (who, { tile }) => `${who} took ${tile}.`,
  discarded: (_, { tile }) => `Nobody took ${tile}.`,
  drove: (who, it) => `${who} drove ${count(it.route.length, 'tile')} to ${cell(it.route.at(-1)!)}, for ${both(it)}.`,
  moved: (who, { route }) => `${who} moved to ${cell(route.at(-1)!)}.`,
  tileTurned: (who, it) => `${who} turned ${it.tile} at ${cell(it)}.`,
  tileRemoved: (_, it) => `${it.tile} was removed from ${cell(it)}.`,
  stayed: (who) => `${who} stayed put.`,
  filled: (who, { tracker }) => `${who} filled up on ${tracker}.`,
  tookBackFinish: (who) => `${who} did not reach their Finish, and took it back.`,
  finished: (who) => `${who} crossed the finish line!`,
  gained: (who, { amount, tracker }) => `${who} gained ${amount} ${tracker}.`,
  lost: (who, { amount, tracker }) => `${who} lost ${amount} ${tracker}.`,
};

const actions: Labels<Exclude<RaceChoice, ScriptChoice>> = {
  flick: ({ strength }) => `Flick with strength ${strength}`,
  start: ({ end }) => `Start on the ${end}`,
  draw: (it) => `Draw ${count(it.count, 'tile')}`,
  station: () => 'Take a gas station',
  pitStop: (it) => `Pit stop for ${both(it)}`,
  lift: (it) => `Lift ${it.tile} from ${cell(it)}`,
  place: (it) =>
    `Lay ${it.planned ? 'planned ' : ''}${it.tile} at ${cell(it)}${it.turn ? `, turned ${it.turn * 90}°` : ''}` +
    `: scores ${it.score}${it.penalty ? `, with a penalty of ${it.penalty} for covering` : ''}`,
  template: (it) => `Reserve ${block(it)}`,
  score: ({ tracker }) => `Add to ${tracker}`,
  pay: (it) => `Pay ${both(it)}`,
  plan: ({ tile }) => `Plan ${tile}`,
  discard: ({ tile, planned }) => `Discard ${planned ? 'planned ' : ''}${tile}`,
  take: () => 'Take it',
  pass: () => 'Pass',
  done: () => 'Done with tiles',
  drive: (it) =>
    `Drive to ${it.finishes ? 'the Finish at ' : it.fills ? 'the gas station at ' : ''}${cell(it)}` +
    ` from the ${sides[it.from]}, for ${both(it)}`,
  move: (it) => `Move to ${cell(it)} from the ${sides[it.from]}`,
  stay: () => 'Stay put',
  fill: ({ tracker }) => `Fill up on ${tracker}`,
};

const refusals = (settings: RaceSettings): Record<Exclude<RaceRefusal, SharedRefusal>, string> => ({
  outOfRange: 'That number is not one of the choices.',
  noRoom: 'There is no room for a Start at that end.',
  noStationLeft: 'The supply has no gas station left.',
  holdsStation: 'You already hold a gas station.',
  noPitStops: 'This game has no pit stops.',
  notIdle: 'A pit stop is only for a player who laid no tile in their last turn.',
  cannotLift: 'Lift a tile with no car on it from the lowest row, and a free Start first if you have no Finish.',
  notYourTile: 'You do not hold that tile.',
  placingOver: 'No more tiles can be laid in this turn. Laying comes before planning and discarding.',
  planningOver: 'Planning comes before discarding.',
  offTable: 'That is off the table.',
  blocked: 'Something is standing on that cell.',
  reserved: 'That cell is reserved for a monument.',
  occupied:
    'That cell is taken. Nothing may cover a Start, a Finish, a station or a monument, and only a road may cover a road.',
  carOnTile: 'A tile with a car on it cannot be covered.',
  roadMeetsBlank: 'One of its roads would run into a side with no road.',
  blankMeetsRoad: "It would cut off a neighbour's road.",
  surfacesDiffer: 'In this game a road joins only a road of the same surface.',
  offFinishEdge: 'No road may run off the finish edge.',
  joinsNothing: 'It must join a road that is already on the table.',
  notAhead: `It must go ${count(settings.look_ahead, 'cell')} straight out from an open road end, over empty cells.`,
  templateDoesNotFit:
    'The whole monument does not fit there. It needs empty cells with no road pointing in, clear of other monuments, the first two rows and the last.',
  notLastRow: 'A Finish goes in the last row.',
  finishFacesAway: "A Finish's road must point at the start edge.",
  planningFull: `The planning area holds ${count(settings.planning_area, 'tile')}, and is full.`,
  keepsFinish: 'A Start/Finish tile is never discarded.',
  overHandLimit: `Plan or discard until your hand holds ${count(settings.hand_limit, 'tile')} at most.`,
  cannotPay: 'You do not have that much.',
  outOfReach: 'No road leads there within your gas and speed.',
  finishNotLaid: 'Lay your own Finish before you drive onto one.',
  holdsTiles: 'A car may enter a Finish only when hand and planning area are empty.',
});

export const en = {
  events,
  actions,
  refusals,
  cell,
  block,
  both,
  sides,
  roads,
  title,
  name: (text: string) => text,
  points: (n: number) => count(n, 'point'),
  /** A tile for someone who cannot see it. Give its roads if it is turned. */
  tile: (tile: Tile, lying = tile.roads) =>
    tile.monument
      ? `${tile.title}, value ${tile.value}: a piece of a monument of ${tile.monument.rows} by ${tile.monument.columns}, bonus ${tile.monument.bonus}`
      : `${title(tile)}${tile.kind === 'road' ? `, value ${tile.value}` : ''}: ${roads(lying)}`,
  course: (rows: number, columns: number) => `A table of ${rows} rows and ${columns} columns`,
  gas: 'Gas',
  speed: 'Speed',
  start: 'Start',
  finish: 'Finish',
};
