/* The text of what a player might try, legal or not, so that the core can say why not. No control takes these. */
export const attempts = {
  load: (contract: string) => `load ${contract}`,
  unload: (contract: string) => `unload ${contract}`,
  buy: (trailer: string) => `buy trailer ${trailer}`,
  play: (card: string) => `play ${card}`,
  bid: (bid: number) => `bid ${bid}`,
  sell: 'sell trailer',
  pass: 'pass',
  end: 'end turn',
};
