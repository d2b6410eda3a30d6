export const en = {
  end: 'How the game ends',
  haulage: [
    'The game ends as soon as pile and display are empty and some player has no contract left.',
    'The most money wins, and a tie is shared.',
  ],
  race: [
    'Lay your own Start/Finish tile in the last row, with its road towards the start edge.',
    'With your hand and your planning area empty, drive onto a Finish.',
  ],
  monuments: 'Monuments',
  monument: (rows: number, columns: number, value: number, bonus: number) =>
    `${rows} by ${columns} cells. Each piece scores ${value}, and the last one ${bonus} more.`,
};
