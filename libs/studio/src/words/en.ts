const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const en = {
  studio: 'Roadbook studio',
  myVariant: (base: string) => `My ${base}`,
  welcome: [
    ['Change something.', 'Press Add, drag a city or edit the text. The game follows as you type.'],
    ['Playtest it.', 'Bots play a thousand games and say what is unfair or dull.'],
    ['Put it on the table.', 'Play it here, invite friends, or print it.'],
  ],
  gotIt: 'Got it',
  close: 'Close',
  backToStudio: 'Back to the studio',

  actions: { play: 'Play', playtest: 'Playtest', room: 'Online room', print: 'Print' },
  open: 'Open a file',
  download: 'Download',
  share: 'Share',
  views: 'Views',
  tabs: { text: 'Text', board: 'Board', cards: 'Cards', rules: 'Rules', playtest: 'Report' },
  players: 'Players',
  bots: 'Bots',
  against: 'Against',
  levels: {
    random: 'Easy (random)',
    greedy: 'Normal (greedy)',
    search: 'Hard (search)',
    human: 'People at this screen',
  },

  saving: {
    browser: {
      untouched: 'Your changes will be kept in this browser',
      saved: 'Kept in this browser only. Download it to be safe.',
      unsaved: 'Not kept yet',
      failing: 'This browser cannot keep your work. Download it.',
    },
    disk: {
      untouched: '',
      saved: 'Saved on disk',
      unsaved: 'Not saved yet',
      failing: 'Cannot save. Is “roadbook dev” running, and the file writable? Download keeps your text.',
    },
  },
  clash: {
    browser: (file: string) => `${file} was changed in another tab while you edited it here.`,
    disk: (file: string) => `${file} was changed on disk while you edited it here. Nothing was overwritten.`,
    theirs: 'Take that version',
    mine: 'Keep mine',
  },
  noDev: 'This link does not fit a running “roadbook dev”. Open the link that it printed last.',
  badLink: 'That link is cut short or damaged. Ask for it again, or for the file.',
  noSuchGame: 'That game is not in this browser. To pass one on, use Share.',
  tooLarge: (file: string, megabytes: number) => `${file} is too large: the limit is ${megabytes} MB.`,
  newer: 'A newer version made that game, and it was left as it is. Update Roadbook.',
  badArchive: (file: string) => `${file} is damaged, or holds no rule file.`,
  gone: (file: string) => `${file} is missing, or no longer part of the game. Edits are saved once it is back.`,

  files: 'Files',
  textOf: (file: string) => `The text of ${file}`,
  readOnly: 'This file can only be read here. Change the game in your own.',
  backToMine: 'Back to my file',
  add: 'Add',
  additions: {
    setting: 'A different setting',
    city: 'A city',
    road: 'A road',
    contract: 'A contract',
    event: 'An event card',
    tile: 'A tile',
    obstacle: 'An obstacle',
    rule: 'A house rule',
  },
  placeholders: { city: 'New town', road: 'New road', event: 'Lucky day', tile: 'New tile', rule: 'Bonus' },
  tidy: 'Tidy up',
  undo: 'Undo',
  fix: 'Fix it',
  problems: (errors: number, warnings: number) =>
    errors + warnings ? `${plural(errors, 'error')}, ${plural(warnings, 'warning')}` : 'No problems. Ready to play.',
  problemAt: (severity: string, line: number, file?: string) =>
    `${severity === 'error' ? 'Line' : 'Warning for line'} ${line}${file ? ` of ${file}` : ''}:`,
  mendFirst: 'The text has an error. Mend that first.',
  /** CodeMirror's own, by their English. */
  phrases: {} as Record<string, string>,

  decks: { contracts: 'Contracts', events: 'Events', trailers: 'Trailers', tiles: 'Tiles' },
  moreCards: (count: number) => `and ${count} more`,
  mapHint: 'Drag a city to move it. Click anything to find its line.',
  tableHint: 'Click the table, an obstacle or a tile to find its line.',
  lastGood: 'Showing the last version without errors',
  noBoardYet: 'The board appears as soon as the text has no errors.',

  playtest: {
    invitation:
      'Let bots play your game. They tell you whether the seats are fair, how long it lasts and which cards stand out.',
    games: 'Games',
    against: 'Compare with',
    rivals: { nothing: 'Nothing', base: 'The base game', last: 'The last playtest' },
    before: 'Before',
    now: 'Now',
    run: 'Start',
    cancel: 'Cancel',
    download: 'Save the report',
    progress: (done: string, total: string) => `${done} of ${total} games played`,
    ready: 'The report is ready.',
    stale: 'The game has changed since this report. Start again to see what that does.',
    failed: (reason: string) => `The playtest stopped: ${reason}`,
  },

  printing: {
    about: 'A PDF of the board, the cards and the rules at true size, with marks to cut along.',
    papers: { a4: 'PDF for A4', letter: 'PDF for US Letter' },
    what: 'What to print',
    parts: { all: 'Everything', changes: 'Only what I changed' },
    busy: 'Laying out the pages…',
    done: (pages: number) => `Your PDF has ${plural(pages, 'page')}. Print it at 100%, not “fit to page”.`,
    failed: (reason: string) => `The PDF could not be made: ${reason}`,
  },

  sharing: {
    about: 'The whole game is inside this link. Whoever opens it gets a copy of their own to play and change.',
    link: 'Link to this game',
    copy: 'Copy the link',
    copied: 'Copied.',
    selected: 'The link is selected. Copy it with your browser.',
    local: 'This address works on this computer only. For others, download the file and send that.',
    long: 'It is a long link, and some mail and chat programs will cut it. The file is safer.',
  },

  games: {
    title: 'My games',
    kept: 'In this browser',
    keptHere:
      'Clearing the browser’s data deletes them, and so does Safari after seven days without a visit. Download what you care about.',
    newer: 'Some games here are from a newer version. Update Roadbook to open them.',
    remove: (title: string) => `Delete ${title}`,
    sure: (title: string) => `Delete “${title}” from this browser? That cannot be undone.`,
    begin: 'Start a new one',
    aboutVariants: 'A variant lists only what you change. A copy gives you the whole text.',
    variant: 'Make a variant',
    copy: 'Copy it all',
    own: 'Bring your own',
    aboutFiles:
      'Rule files, or a spreadsheet of roads, places or contracts (CSV, TSV), or a graph (GraphML, DOT). You can also drop them on the page.',
  },

  importing: {
    title: (files: string) => `Import ${files}`,
    adjust: 'Read it differently',
    lists: 'It lists (--as)',
    kinds: { guess: 'Guess', board: 'Roads', contracts: 'Contracts', places: 'Places' },
    scale: 'Distance of one step (--scale)',
    decimal: 'Decimal mark (--decimal)',
    marks: { guess: 'Guess', point: '1.5', comma: '1,5' },
    columns: 'Columns (--columns)',
    asGame: 'Make it a new game',
    addHere: 'Add it to this game',
  },
};
