export const en = {
  abandon: 'Give up the game on the table?',
  openRecord: 'Open record',
  recordIsSecret: 'The record is secret until the game is over.',
  maySaveRecord: (who: string) => `The record gives away every hand, and the dice to come. ${who}, may it be saved?`,
  agree: (who: string) => `I am ${who}: yes`,
  showTips: 'Tips for a first game',
  pace: 'Pace of play',
  paces: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
};
