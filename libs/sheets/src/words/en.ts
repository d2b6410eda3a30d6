/* What an import says to someone who has its controls before them. */
import { clipped, counted, figure, listed } from '@roadbook/lang/text';

export const quoted = (text: string) => `"${clipped(text, 40)}"`;

/** A list that stays short: "a, b, c, d, e and 7 more". */
export const some = (items: string[]) =>
  listed(items.length > 6 ? [...items.slice(0, 5), `${figure(items.length - 5)} more`] : items);

export const named = (names: string[]) => some(names.map(quoted));

/** A column, and how a command would name it. */
export interface Heading {
  heading: string;
  handle: string;
}

export const headed = (columns: Heading[]) => named(columns.map(({ heading }) => heading));

const formats = 'It must be a workbook (.xlsx), CSV, TSV, GraphML or DOT.';

const fields: Record<string, string> = {
  from: 'From',
  to: 'To',
  distance: 'Distance',
  one_way: 'One way',
  road_name: 'Name of the road',
  event_spaces: 'Event spaces',
  kinds: 'Kinds',
  name: 'Name',
  id: 'Id',
  latitude: 'Latitude',
  longitude: 'Longitude',
  x: 'X',
  y: 'Y',
  kind: 'Type',
  count: 'Copies',
  goods: 'Goods',
  payout: 'Payout',
  bids: 'All five bids',
  carries: 'Carries',
  costs: 'Costs',
  sells: 'Sells for',
  title: 'Title',
  timing: 'When',
  effects: 'Effects',
  says: 'Flavour text',
  value: 'Value',
  roads: 'Roads',
  size: 'Size',
  bonus: 'Bonus',
  shows: 'Face up',
  deck: 'Deck',
};
const field = (name: string) => fields[name] ?? name.replace('bid', 'Bid ');

export const en = {
  field,
  listings: {
    board: 'Roads',
    places: 'Places',
    contracts: 'Contracts',
    trailers: 'Trailers',
    events: 'Events',
    tiles: 'Tiles',
    cards: 'Cards of your own decks',
    none: 'Nothing: leave it out',
  },
  controls: { lists: 'It lists', scale: 'Distance of one step', decimal: 'Decimal mark', encoding: 'Encoding' },

  row: (number: number) => `row ${number}`,
  column: (number: number) => `column ${number}`,
  node: (id: string) => `node ${quoted(id)}`,
  edge: (from: string, to: string) => `the edge ${quoted(from)} - ${quoted(to)}`,

  tooManyFiles: (most: number) => `One import takes ${most} files or sheets at most.`,
  tooLarge: (megabytes: number) => `A file may have ${megabytes} MB at most.`,
  tooManyRows: (most: number) => `A table may have ${figure(most)} rows at most.`,
  tooManyColumns: (most: number) => `A table may have ${most} columns at most.`,
  tooManyCells: (most: number) => `One import may have ${figure(most)} cells at most, empty ones included.`,
  unpacksTooFar: (megabytes: number) => `A workbook may unpack to ${megabytes} MB at most.`,
  tooManyNodes: (most: number) => `A graph may have ${figure(most)} nodes at most.`,
  tooManyEdges: (most: number) => `A graph may have ${figure(most)} edges at most.`,
  tooManyAttributes: (most: number) => `Nodes or edges may have ${most} attributes at most.`,
  tooDeep: (most: number) => `Subgraphs may be nested ${most} deep at most.`,
  tooDeepToRead: 'This file is nested too deeply to read.',
  tooManyKinds: (most: number) => `A game may have ${most} kinds at most.`,
  tooManyCards: (most: number) => `A game may have ${most} cards at most.`,
  tooManyPlaces: (most: number) => `A board may have ${figure(most)} places at most.`,
  tooManyRoads: (most: number) => `A board may have ${figure(most)} roads at most.`,
  tooManySpaces: (spaces: number, most: number) =>
    `That makes ${figure(spaces)} spaces, and a board has ${figure(most)} at most.`,
  tooMuchText: (megabytes: number) => `That makes more than the ${megabytes} MB of a rule file.`,

  emptyFile: 'The file is empty.',
  notText: `This is not text. ${formats}`,
  otherFormat: (format: string) => `This is ${format}. ${formats}`,
  otherGraph: (format: string, tool: string) => `This is ${format}. Open it in ${tool}, and save it as GraphML.`,
  drawing: 'This is a draw.io drawing. List its roads in a spreadsheet, or draw them in yEd and save as GraphML.',
  otherWorkbook: 'This is an old Excel workbook, or one with a password. Save it as .xlsx without one, or as CSV.',
  otherArchive: 'This is an archive, or a workbook of another sort. Unpack it, or save it as .xlsx or CSV.',
  badWorkbook: 'This workbook is damaged or cut short. Save it again from your spreadsheet.',
  compressed: 'This file is compressed. Unpack it first.',
  unknownEncoding: (name: string) => `No encoding is called ${quoted(name)}.`,
  notInEncoding: (name: string) => `This is not text in the encoding ${name}.`,
  guessedEncoding: (name: string, sample: string) => `Read it as ${name}, which gives ${quoted(sample)}.`,
  nameEncoding: 'If those are the wrong letters, choose another “Encoding”.',
  openQuote: (row: number) =>
    `In row ${row}, a cell opens with a quote (") that does not close at its end. Write a quote in a cell as "".`,
  dotUnexpected: (line: number, column: number, found: string) =>
    `This is not valid DOT: line ${line}, column ${column} has an unexpected ${quoted(found)}. A name with spaces or signs needs quotes.`,
  dotUnclosed: 'This is not valid DOT: it ends before a brace, bracket or quote is closed.',
  xmlEntities: 'This XML declares entities of its own, which GraphML does not need. Remove them.',
  badXml: (reason: string, _line: number) => `This is not well-formed XML. ${reason}.`,
  otherXml: (root: string) => `This XML holds ${quoted(root)}, not GraphML.`,
  nodeWithoutId: 'A node has no id.',
  edgeWithoutEnd: 'An edge lacks its source or its target.',
  strayEdge: (id: string) => `An edge leads to ${quoted(id)}, but no node has that id.`,
  noNodes: 'The graph has no nodes.',
  graphIsBoard: 'A graph gives roads and places, and no cards.',
  hyperedges: (count: number) => `Skipped ${counted(count, 'hyperedge')}: a road joins two places.`,
  byLabels: 'Named the places by their labels.',
  sharedLabels: (count: number) => `${counted(count, 'node')} share a label, so their ids are added.`,
  arrows: 'An arrow became a one-way road, and a pair of opposite arrows of one length a two-way road.',

  emptyTable: 'The table is empty.',
  noRows: 'The table has no rows under its headings.',
  noTable: 'Left out: its headings name nothing that a game has.',
  skippedAbove: (count: number) => `Skipped ${counted(count, 'row')} above the table.`,
  skippedRows: (places: string[]) => `Skipped ${some(places)}: units, totals or notes.`,
  spilt: (place: string, cells: number, headings: number) =>
    `In ${place}, there are ${cells} cells under ${counted(headings, 'heading')}. ` +
    'Give every column a heading, and put quotes around a name or number with a comma in it.',
  readAs: (listing: string) => `Read it as ${listing === 'board' ? 'roads' : listing}.`,
  roadsOrContracts: (distance: string, payout: string) =>
    `With ${quoted(distance)} and ${quoted(payout)}, these could be roads or contracts. Choose under “It lists”.`,
  deckOrPlaces: (count: string) =>
    `Column ${quoted(count)} counts copies, as in a deck, but no column says what the cards do. ` +
    'Add a column "effects", or choose “Places” under “It lists”.',
  noSuchColumn: (choice: string, columns: Heading[]) =>
    `There is no column ${quoted(choice)} among ${headed(columns)}.`,
  missingColumns: (missing: string[], _columns: Heading[], _likely: Heading[]) =>
    `Choose a column for ${some(missing.map((name) => `“${field(name)}”`))}, or add one to the file.`,
  rivalColumns: (name: string, columns: Heading[]) => `${headed(columns)} could each be “${field(name)}”. Choose one.`,
  whichDistance: (columns: Heading[]) => `Choose whether “Distance” is among ${headed(columns)}.`,
  took: (pairs: [field: string, heading: string][]) =>
    `Took ${some(pairs.map(([name, heading]) => `${quoted(heading)} as “${field(name)}”`))}.`,
  headless: 'Found no headings, so the first row is a road too.',
  leftOut: (headings: string[]) => `Left out ${named(headings)}.`,
  mixedUnits: (heading: string, units: string[]) =>
    `Column ${quoted(heading)} mixes ${some(units)}. Give all its numbers in one unit.`,
  twoReadings: (place: string, heading: string, digits: string) =>
    `In ${place}, column ${quoted(heading)}, ${quoted(digits)} could be read two ways.`,
  nameDecimal: (_digits: string) => 'Choose the “Decimal mark”.',

  inCell: (place: string, heading: string, cell: string, problem: string) =>
    `In ${place}, column ${quoted(heading)}${cell ? `, ${quoted(cell)}` : ''} ${problem}.`,
  stopped: (rows: number) => `It stopped there, with ${counted(rows, 'row')} unread.`,
  needsName: 'is empty, but needs a name',
  needsNumber: 'is empty, but needs a number',
  longName: (most: number) => `is longer than the ${most} characters of a name`,
  notNumber: 'is not a number',
  notWhole: 'must be a whole number',
  outOfRange: (min: number, max: number) => `must be from ${figure(min)} to ${figure(max)}`,
  notAmong: (choices: string[]) => `must be one of: ${choices.join(', ')}`,
  notLike: (example: string) => `must be like ${quoted(example)}`,
  notBids: 'must be five whole numbers with spaces between',
  notPrice: 'must be a price, such as 300 or 2 fuel and 50',
  unpaired: 'has a #, or a brace or quote without its partner',
  builtIn: 'is built in. Give a deck of your own another name, or choose the deck under “It lists”',
  twoRows: (deck: string, one: number, other: number) =>
    `The deck ${quoted(deck)} shows ${one} in one row and ${other} in another. Give one number.`,

  distanceTable: (count: number) =>
    `Read it as a distance table: each of its ${counted(count, 'distance')} is a two-way road.`,
  rowless: (names: string[]) => `Took ${named(names)} as a place, though no row has that name.`,
  dense: 'That is a dense board. Empty the cells where no road should run.',
  placesAgain: (names: string[]) =>
    `Merged ${counted(names.length, 'place')} listed again, keeping the first: ${named(names)}.`,
  noSuchSpace: (from: string, to: string, spaces: number, space: number) =>
    `The road ${quoted(from)} - ${quoted(to)} has ${counted(spaces, 'space')}, so space ${space} cannot be an event space.`,
  merged: (count: number) =>
    `Merged ${counted(count, 'duplicate')}: a pair of places that is listed again keeps one road.`,
  keptShorter: (roads: string[]) => `Kept the shorter distance for ${some(roads)}.`,
  loops: (names: string[]) => `Skipped ${counted(names.length, 'road')} from a place to itself: ${named(names)}.`,
  tiny: (count: number) => `${counted(count, 'distance')} came to 0 steps, and became 1 step.`,
  unmeasured: (count: number) => `${counted(count, 'road')} had no distance, and became 1 step long.`,
  guessedScale: (scale: number) =>
    `Took a distance of ${scale} as one step. For longer or shorter roads, change “Distance of one step”.`,
  tryScale: (scale: number) => `Try ${scale} as the “Distance of one step”.`,
  slow: (steps: number) => `A road takes ${figure(steps)} steps on average, which is slow to drive.`,
  longRoad: (from: string, to: string, steps: number) =>
    `The road ${quoted(from)} - ${quoted(to)} takes ${figure(steps)} steps, far more than most. Check its distance.`,
  board: (cities: number, junctions: number, roads: number, spaces: number, adding: boolean) =>
    `The board ${adding ? 'gains' : 'has'} ${figure(cities)} ${cities === 1 ? 'city' : 'cities'}, ` +
    `${junctions ? `${counted(junctions, 'junction')}, ` : ''}${counted(roads, 'road')} and ${counted(spaces, 'space')}.`,
  noPositions: 'No place has a position, so the board is laid out from its roads.',
  loose: (names: string[]) => `${named(names)}: no position on this board, so laid out from the roads.`,

  idle: (names: string[]) => `Skipped ${counted(names.length, 'contract')} from a city to itself: ${named(names)}.`,
  noCopies: (count: number) => `Skipped ${counted(count, 'row')} with a count of 0.`,
  noGoods: (count: number) => `${counted(count, 'contract')} gave no goods: each carries 1.`,
  noPayout: (count: number) => `${counted(count, 'contract')} gave no payout: the deck's formula sets it.`,
  noBids: (count: number) => `${counted(count, 'contract')} gave no bids: they follow from the payout.`,
  contracts: (count: number, adding: boolean) => `The deck ${adding ? 'gains' : 'has'} ${counted(count, 'contract')}.`,
  currency: (name: string, taken: boolean) =>
    taken ? `Took "${name}" as the game's currency.` : `The payouts are in "${name}". The game keeps its own currency.`,
  madeUp: (count: number) => `Made up ${count} contracts to start from.`,
  strangers: (names: string[]) => `Contracts name ${named(names)}, which the board lacks.`,
  needsCities: 'A game needs two cities with roads between them, there and back.',
  needsContracts: (count: number) => `A game needs more than ${counted(count, 'contract')}.`,
  tilesInHaulage: 'Tiles belong to a race, and roads, contracts, trailers and events to haulage. Import them apart.',
  nothingLeft: 'Nothing is left to import.',

  knownPlaces: (names: string[]) => `The game has ${named(names)} already, and keeps what it says of them.`,
  knownRoads: (roads: string[]) => `Skipped what the game has a road for already: ${some(roads)}.`,
  nothingNew: 'The game has all of this already.',
};

export type Words = typeof en;
