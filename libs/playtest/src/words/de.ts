import type { en } from './en';

const counts = ['allein', 'zu zweit', 'zu dritt', 'zu viert', 'zu fünft', 'zu sechst', 'zu siebt', 'zu acht'];
const plural = (number: string, one: string, many: string) => `${number} ${number === '1' ? one : many}`;

export const de: typeof en = {
  report: 'Testbericht',
  comparison: 'Vergleich',
  sweep: 'Messreihe',
  against: (first, second) => `${second} gegen ${first}`,
  played: (games, players, bots, seed) =>
    `${plural(games, 'Partie', 'Partien')} ${counts[players - 1]}, gespielt von Bots (${bots}), Startwert ${seed}`,
  quoted: (name) => `„${name}“`,
  range: (low, high) => `${low} bis ${high}`,
  interval: (range) => `Konfidenzintervall: ${range}.`,
  others: (count) => `${count} weitere`,
  rounds: (count) => plural(count, 'Runde', 'Runden'),
  rows: (count) => plural(count, 'Reihe', 'Reihen'),
  points: (count) => plural(count, 'Punkt', 'Punkte'),
  seat: (seat) => `Platz ${seat}`,
  team: (team) => `Team ${team}`,
  tones: { flaw: 'Bitte ansehen', note: 'Gut zu wissen', good: 'Sieht gut aus' },

  headings: {
    findings: 'Befunde',
    wins: 'Wer gewinnt',
    seats: 'Nach Platz',
    teams: 'Nach Team',
    bots: 'Nach Bot',
    course: 'Wie die Partien verlaufen',
    board: 'Der Spielplan',
    unused: 'Nie ins Spiel gekommen',
    records: 'Partien zum Ansehen',
    rules: 'Die gespielten Regeln',
    method: 'So ist der Bericht zu lesen',
    sideBySide: 'Nebeneinander',
    inFull: 'Jeder Test im Einzelnen',
  },

  findings: {
    seat: (who, share, players, fair) =>
      `${who} gewinnt ${share} der Partien ${counts[players - 1]}; fair wären ${fair}.`,
    seatsEven: 'Kein Platz sticht heraus.',
    teamsEven: 'Kein Team sticht heraus.',
    winRate: (share, players) =>
      `${share} der Partien ${counts[players - 1]} werden ${players > 1 ? 'gemeinsam ' : ''}gewonnen.`,
    noWinner: (share) => `${share} der Partien gewinnt niemand.`,
    seatsUnknown: 'Das sind zu wenige Partien, um die Plätze zu beurteilen. Spiele mindestens einige hundert.',
    seatsWithin: (points, fair) => `Jeder liegt höchstens ${points} Prozentpunkte neben den fairen ${fair}.`,
    seatsConfounded:
      'Mit verschiedenen Bots lassen sich die Plätze nicht beurteilen, denn der Aufbau bestimmt, wer beginnt.',
    bot: (bot, share, fair) => `Der Bot ${bot} gewinnt ${share} der Partien; ein ebenbürtiger käme auf ${fair}.`,
    botsEven: 'Kein Bot ist nachweislich besser als ein anderer.',
    length: (rounds, range) => `Eine Partie dauert im Mittel ${rounds}, neun von zehn dauern ${range}.`,
    hitLimit: (share, limit) => `${share} der Partien enden nicht von selbst, sondern am Limit von ${limit}.`,
    aimless: 'Zufällig spielende Bots wollen nicht ans Ziel. Frag erst greedy, bevor du etwas änderst.',
    ties: (share) => `${share} der Partien enden unentschieden.`,
    runaway: (share) => `Wer zur Halbzeit führt, gewinnt ${share} der Partien. Aufholen gelingt also selten.`,
    holder: (card, share, usual) =>
      `Wer ${card} bekommt, gewinnt in ${share} der Fälle; beim Rest des Stapels sind es ${usual}.`,
    pays: (payout, usual) => `Er bringt ${payout}, ein mittlerer Auftrag dagegen ${usual}.`,
    unfinished: (card, share, usual) =>
      `${card} wird nur in ${share} der Fälle erfüllt, die anderen Aufträge in ${usual}.`,
    never: {
      contracts: (card, games) => `${card} wurde nie erfüllt, obwohl der Auftrag in ${games} Partien vergeben war.`,
      events: (card, games) => `${card} wurde nie gespielt, obwohl die Karte in ${games} Partien gezogen wurde.`,
      trailers: (card, games) => `${card} wurde in ${games} Partien nie gekauft.`,
      tiles: (card, games) => `${card} wurde nie gelegt, obwohl das Plättchen in ${games} Partien gezogen wurde.`,
      cards: (card, games) => `${card} wurde nie gespielt, obwohl jemand die Karte in ${games} Partien hatte.`,
      actions: (card, games) => `Die Aktion ${card} wurde in ${games} Partien nie genutzt.`,
      rules: (card, games) => `Die Hausregel ${card} hat in ${games} Partien nie gewirkt.`,
    },
    rarely: {
      events: (card, share) => `${card} wird nur in ${share} der Partien gespielt, in denen die Karte gezogen wird.`,
      trailers: (card, share) => `${card} wird nur in ${share} der Partien gekauft.`,
      tiles: (card, share) => `${card} wird nur in ${share} der Partien gelegt, in denen das Plättchen gezogen wird.`,
      cards: (card, share) => `${card} wird nur in ${share} der Partien gespielt, in denen jemand die Karte hat.`,
      actions: (card, share) => `Die Aktion ${card} wird nur in ${share} der Partien genutzt.`,
    },
    deckUnused: (deck) => `Aus dem Stapel ${deck} kam nie eine Karte ins Spiel.`,
    unvisited: (places) => `Niemand ist je nach ${places} gefahren.`,
    more: (cards) => `Dasselbe gilt für ${cards}.`,
  },

  changes: {
    differs: (measure, after, side, before, first) =>
      `${measure}: ${after} bei ${side}, gegenüber ${before} bei ${first}.`,
    by: (difference, range) => `Der Unterschied von ${difference} ist mehr als Zufall. Konfidenzintervall: ${range}.`,
    holder: (card) => `Siege mit ${card}`,
    seat: (seat) => `Siege von Platz ${seat}`,
    team: (team) => `Siege von Team ${team}`,
    identical: (side, first) => `Kein Unterschied: ${side} spielt sich genau wie ${first}.`,
    none: (side, first) => `Kein Unterschied zwischen ${side} und ${first}, der über den Zufall hinausgeht.`,
    tooFew: (side, first) =>
      `Das sind zu wenige Partien, um ${side} mit ${first} zu vergleichen. Spiele mindestens ein paar hundert.`,
    slight: (side, first) => `Nur geringe Unterschiede zwischen ${side} und ${first}.`,
    real: 'mehr als Zufall',
    note: 'Jede Fassung wurde mit denselben Startwerten gespielt und wird an der ersten gemessen. Ein Stern zeigt einen Unterschied, der mehr als Zufall ist.',
  },

  measures: {
    rounds: 'Spieldauer',
    margin: 'Vorsprung beim Sieg',
    leadChanges: 'Führungswechsel',
    won: 'Gewonnene Partien',
    score: 'Ergebnis beim Sieg',
    hitLimit: 'Am Rundenlimit beendet',
    ties: 'Unentschieden',
    leaderWon: 'Siege nach Halbzeitführung',
  },
  jointScore: 'Gemeinsames Ergebnis',
  endedBy: (rule) => `Beendet durch ${rule}`,
  spread: (low, high, median) => `Von ${low} bis ${high}; der Median ist ${median}.`,
  fair: 'Die gestrichelte Linie zeigt den fairen Anteil, jede Klammer die Spanne, in der der wahre Anteil liegt.',

  decks: {
    contracts: 'Aufträge',
    events: 'Ereigniskarten',
    trailers: 'Anhänger',
    tiles: 'Plättchen',
    cards: 'Karten',
    actions: 'Aktionen',
    rules: 'Hausregeln',
  },
  places: 'Orte',
  trailer: (carries) => `Anhänger für ${carries}`,
  columns: {
    name: 'Name',
    wins: 'Siege',
    average: 'Mittel',
    pays: 'Bringt',
    price: 'Preis',
    inPlay: 'Im Spiel',
    completed: 'Vollendet',
    holderWins: 'Siege damit',
    played: 'Gespielt',
    costs: 'Kostet',
    bought: 'Gekauft',
    used: 'Genutzt',
    fired: 'Gewirkt',
    perGame: 'Je Partie',
    drawn: 'Gezogen',
    placed: 'Gelegt',
    discarded: 'Abgeworfen',
  },
  deckNotes: {
    contracts:
      'Der Preis ist das Mittel der Versteigerungen. „Im Spiel“ ist der Anteil der Partien, in denen jemand den Auftrag hatte.',
    events:
      '„Im Spiel“ ist der Anteil der Partien, in denen die Karte gezogen wurde, „Gespielt“ der Anteil davon, in dem sie wirkte.',
    trailers: 'Der Anteil der Partien, in denen einer gekauft wurde, und wie viele es im Mittel sind.',
    tiles:
      'Wie viele in einer mittleren Partie gezogen, gelegt und abgeworfen und wie viele Wahrzeichen vollendet werden.',
    cards:
      '„Im Spiel“ ist der Anteil der Partien, in denen jemand die Karte hatte, „Gespielt“ der Anteil davon, in dem sie wirkte. Eine Karte, die bleibt oder geheim ist, wirkt schon dadurch, dass man sie hat.',
    actions: 'Der Anteil der Partien, in denen die Aktion genutzt wurde, und wie oft das im Mittel geschieht.',
    rules: 'Der Anteil der Partien, in denen die Regel wirkte, und wie oft sie es im Mittel tut.',
  },

  heat: {
    driven: 'Wo die Bots gefahren sind',
    built: 'Wo Plättchen gelegt wurden',
    scale: (most) => `Von Blassgelb für selten bis Dunkelrot für ${most}-mal je Partie.`,
    busiest: 'Am belebtesten',
    quietest: 'Am ruhigsten',
    visits: 'Besuche je Partie',
    edges: { start: 'Start', finish: 'Ziel' },
  },
  allUsed: 'Alles kam mindestens einmal ins Spiel.',

  notable: {
    typical: 'Eine typische Partie',
    shortest: 'Die kürzeste',
    longest: 'Die längste',
    closest: 'Die knappste',
    clearest: 'Der klarste Sieg',
    wildest: 'Die meisten Führungswechsel',
  },
  game: (game) => `Partie ${game}`,
  download: 'Herunterladen',
  watch: 'Ansehen',

  notPeople: (bots) =>
    `Diese Partien haben Bots gespielt (${bots}), und Bots sind keine Menschen. Sie bluffen nicht, verbünden sich nicht, langweilen sich nicht und übersehen vielleicht einen Kniff, den ein Mensch fände. Nimm jeden Befund als Frage an deine nächste echte Runde.`,
  method: (confidence) =>
    `Jede Spanne ist ein Konfidenzintervall, so erweitert, dass alle zusammen mit ${confidence} Sicherheit gelten. Ein Befund braucht einen Effekt, den der Zufall nicht erklärt und der groß genug ist, um zu zählen. Mehr Partien machen die Spannen enger.`,
};
