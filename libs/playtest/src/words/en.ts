/* Numbers arrive written out, except where a word depends on one. */

const counts = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const gamesOf = (players: number) => `${counts[players - 1]}-player games`;
const plural = (number: string, one: string, many = `${one}s`) => `${number} ${number === '1' ? one : many}`;

export const en = {
  report: 'Playtest report',
  comparison: 'Comparison',
  sweep: 'Sweep',
  against: (first: string, second: string) => `${second} against ${first}`,
  played: (games: string, players: number, bots: string, seed: string) =>
    `${games} ${games === '1' ? gamesOf(players).slice(0, -1) : gamesOf(players)}, played by ${bots} bots, seed ${seed}`,
  quoted: (name: string) => `“${name}”`,
  range: (low: string, high: string) => `${low} to ${high}`,
  interval: (range: string) => `Confidence interval: ${range}.`,
  others: (count: string) => `${count} more`,
  rounds: (count: string) => plural(count, 'round'),
  rows: (count: string) => plural(count, 'row'),
  points: (count: string) => plural(count, 'point'),
  seat: (seat: number) => `Seat ${seat}`,
  team: (team: number) => `Team ${team}`,
  tones: { flaw: 'Look into this', note: 'Worth knowing', good: 'Looks fine' },

  headings: {
    findings: 'Findings',
    wins: 'Who wins',
    seats: 'By seat',
    teams: 'By team',
    bots: 'By bot',
    course: 'How the games go',
    board: 'The board',
    unused: 'Never came into play',
    records: 'Games to look at',
    rules: 'The rules that were played',
    method: 'How to read this',
    sideBySide: 'Side by side',
    inFull: 'Each playtest in full',
  },

  findings: {
    seat: (who: string, share: string, players: number, fair: string) =>
      `${who} wins ${share} of ${gamesOf(players)}; fair is ${fair}.`,
    seatsEven: 'No seat stands out.',
    teamsEven: 'No team stands out.',
    winRate: (share: string, players: number) =>
      `${players > 1 ? 'Together, the players win' : 'The player wins'} ${share} of ${gamesOf(players)}.`,
    noWinner: (share: string) => `${share} of games end with no winner.`,
    seatsUnknown: 'These are too few games to judge the seats. Play a few hundred at least.',
    seatsWithin: (points: string, fair: string) => `Each is within ${points} percentage points of the fair ${fair}.`,
    seatsConfounded: 'The seats cannot be judged with different bots, since set-up decides who begins.',
    bot: (bot: string, share: string, fair: string) =>
      `The ${bot} bot wins ${share} of games; an equal one would win ${fair}.`,
    botsEven: 'No bot is shown to be better than another.',
    length: (rounds: string, range: string) => `A game lasts ${rounds} on average, and nine in ten last ${range}.`,
    hitLimit: (share: string, limit: string) => `${share} of games do not finish: the limit of ${limit} stops them.`,
    aimless: 'Random bots do not try to finish, so ask greedy ones before you change anything.',
    ties: (share: string) => `${share} of games end in a tie.`,
    runaway: (share: string) => `Whoever leads at half time wins ${share} of games, so comebacks are rare.`,
    holder: (card: string, share: string, usual: string) =>
      `Whoever gets ${card} wins ${share} of the time; with the rest of its deck it is ${usual}.`,
    pays: (payout: string, usual: string) => `It pays ${payout}, where a middling contract pays ${usual}.`,
    unfinished: (card: string, share: string, usual: string) =>
      `${card} is completed only ${share} of the time; the other contracts ${usual}.`,
    never: {
      contracts: (card: string, games: string) => `${card} was never completed, though it was held in ${games} games.`,
      events: (card: string, games: string) => `${card} was never played, though it was drawn in ${games} games.`,
      trailers: (card: string, games: string) => `${card} was never bought in ${games} games.`,
      tiles: (card: string, games: string) => `${card} was never placed, though it was drawn in ${games} games.`,
      cards: (card: string, games: string) => `${card} was never played, though it was held in ${games} games.`,
      actions: (card: string, games: string) => `The action ${card} was never used in ${games} games.`,
      rules: (card: string, games: string) => `The house rule ${card} never took effect in ${games} games.`,
    },
    rarely: {
      events: (card: string, share: string) => `${card} is played in only ${share} of the games in which it is drawn.`,
      trailers: (card: string, share: string) => `${card} is bought in only ${share} of games.`,
      tiles: (card: string, share: string) => `${card} is placed in only ${share} of the games in which it is drawn.`,
      cards: (card: string, share: string) => `${card} is played in only ${share} of the games in which it is held.`,
      actions: (card: string, share: string) => `The action ${card} is used in only ${share} of games.`,
    },
    deckUnused: (deck: string) => `No card of the deck ${deck} ever came into play.`,
    unvisited: (places: string) => `Nobody ever drove to ${places}.`,
    more: (cards: string) => `The same goes for ${cards}.`,
  },

  changes: {
    differs: (measure: string, after: string, side: string, before: string, first: string) =>
      `${measure}: ${after} with ${side}, against ${before} with ${first}.`,
    by: (difference: string, range: string) =>
      `The difference of ${difference} is more than noise. Confidence interval: ${range}.`,
    holder: (card: string) => `Wins of whoever gets ${card}`,
    seat: (seat: number) => `Wins of seat ${seat}`,
    team: (team: number) => `Wins of team ${team}`,
    identical: (side: string, first: string) => `No difference: ${side} plays exactly like ${first}.`,
    none: (side: string, first: string) => `No difference beyond chance between ${side} and ${first}.`,
    tooFew: (side: string, first: string) =>
      `These are too few games to compare ${side} with ${first}. Play a few hundred at least.`,
    slight: (side: string, first: string) => `Only slight differences between ${side} and ${first}.`,
    real: 'more than noise',
    note: 'Every version played the same seeds. Each is measured against the first, and a star marks a difference that is more than noise.',
  },

  measures: {
    rounds: 'Game length',
    margin: 'Winning margin',
    leadChanges: 'Lead changes',
    won: 'Games won',
    score: 'Winner’s score',
    hitLimit: 'Games stopped by the round limit',
    ties: 'Ties',
    leaderWon: 'Wins by the half-time leader',
  },
  jointScore: 'Joint score',
  endedBy: (rule: string) => `Games ended by ${rule}`,
  spread: (low: string, high: string, median: string) => `From ${low} to ${high}; the median is ${median}.`,
  fair: 'The dashed line marks the fair share, and each whisker the range in which the true share lies.',

  decks: {
    contracts: 'Contracts',
    events: 'Event cards',
    trailers: 'Trailers',
    tiles: 'Tiles',
    cards: 'Cards',
    actions: 'Actions',
    rules: 'House rules',
  },
  places: 'Places',
  trailer: (carries: string) => `Trailer for ${carries}`,
  columns: {
    name: 'Name',
    wins: 'Wins',
    average: 'Average',
    pays: 'Pays',
    price: 'Price',
    inPlay: 'In play',
    completed: 'Completed',
    holderWins: 'Holder wins',
    played: 'Played',
    costs: 'Costs',
    bought: 'Bought',
    used: 'Used',
    fired: 'Took effect',
    perGame: 'Per game',
    drawn: 'Drawn',
    placed: 'Placed',
    discarded: 'Discarded',
  },
  deckNotes: {
    contracts: 'The price is the average paid at auction. “In play” is the share of games in which somebody held it.',
    events:
      '“In play” is the share of games in which it was drawn, and “Played” the share of those in which it took effect.',
    trailers: 'The share of games in which one was bought, and how many are bought in an average game.',
    tiles: 'How many are drawn, placed and discarded in an average game, and how many monuments are completed.',
    cards:
      '“In play” is the share of games in which somebody held it, and “Played” the share of those in which it took effect. A card that stays, or is secret, does so by being held.',
    actions: 'The share of games in which each was used, and how often it is in an average game.',
    rules: 'The share of games in which each took effect, and how often it does in an average game.',
  },

  heat: {
    driven: 'Where the bots drove',
    built: 'Where tiles were laid',
    scale: (most: string) => `From pale yellow for seldom to dark red for ${most} times a game.`,
    busiest: 'Busiest',
    quietest: 'Quietest',
    visits: 'Visits per game',
    edges: { start: 'Start', finish: 'Finish' },
  },
  allUsed: 'Everything came into play at least once.',

  notable: {
    typical: 'A typical game',
    shortest: 'The shortest',
    longest: 'The longest',
    closest: 'The closest',
    clearest: 'The clearest win',
    wildest: 'The most lead changes',
  },
  game: (game: string) => `Game ${game}`,
  download: 'Download',
  watch: 'Watch',

  notPeople: (bots: string) =>
    `These games were played by ${bots} bots, and bots are not people. They do not bluff, gang up or get bored, and they may miss a trick that a person would find. Take each finding as a question for your next real table.`,
  method: (confidence: string) =>
    `Every range is a confidence interval, widened so that all of them hold together with ${confidence} confidence. A finding needs an effect that chance does not explain, and one large enough to matter. More games narrow the ranges.`,
};
