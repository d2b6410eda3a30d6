export const en = {
  end: 'How the game ends',
  haulage: ['The game ends as soon as pile and display are empty and some player has no contract left.'],
  race: [
    'Lay your own Start/Finish tile in the last row, with its road towards the start edge.',
    'With your hand and your planning area empty, drive onto a Finish.',
  ],
  byRule: 'The game ends when a rule says so, or at the round limit.',
  mostMoney: 'The most money wins, and a tie is shared.',
  bestScore: 'The best score wins, and a tie is shared.',
  together: 'You win together if a rule says so. Any other ending is a loss.',
  monuments: 'Monuments',
  monument: (rows: number, columns: number, value: number, bonus: number) =>
    `${rows} by ${columns} cells. Each piece scores ${value}, and the last one ${bonus} more.`,
};
