const range = (first: number, last: number) => (first === last ? `${first}` : `${first}–${last}`);

export const en = {
  subtitle: (min: number, max: number) => `Print and play, for ${range(min, max)} ${max === 1 ? 'player' : 'players'}`,
  onlyChanges: (base: string) => `Only what differs from ${base}`,
  contents: 'In this file',
  range,
  page: (page: number) => `page ${page}`,
  rules: 'Settings and house rules',
  parts: {
    contracts: 'Contracts',
    otherCards: 'Events, trailers and truck cards',
    board: 'Board',
    counters: 'Trucks and markers',
    ledger: 'Ledger',
    sets: 'Tiles, a set for each player',
    supply: 'Gas stations and the extra Start',
    dashboards: 'Dashboards and cars',
    aids: 'Templates, spacers and the measure',
    table: 'Table, if your own will not do',
  },
  backs: 'backs',
  sheet: (number: number, of: number) => `sheet ${number} of ${of}`,
  howTo: 'Printing',
  trueSize: 'Print at 100%, not “fit to page”. The bar below must measure 50 mm.',
  twoSided: (first: number, last: number) =>
    `Print pages ${range(first, last)} on both sides of card, flipped on the long edge, and the rest on one side. Cut from mark to mark.`,
  joining: 'Trim the large sheets at their marks, and join them as the plan shows.',
  needs: 'You also need',
  dice: (count: number, sides: number) => `${count} ${count === 1 ? 'die' : 'dice'} with ${sides} sides`,
  pencil: 'a pencil',
  scissors: 'scissors and tape',
  takeOut: 'Take out of the base game',
  missingLetters: (letters: string) =>
    `No PDF was made, since the font lacks these letters: ${letters}\nChange them, or give a font that has them: roadbook print --font FILE.ttf`,
  leftBlank: 'This page is blank so that fronts and backs line up.',

  carries: (goods: number) => `Carries ${goods}`,
  loadHere: 'Lay loaded contracts and trailers beside this card.',
  ledgerHelp: 'Write each new balance under the last.',
  player: (number: number) => `Player ${number}`,
};
