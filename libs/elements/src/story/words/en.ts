export const en = {
  heading: 'How it went',
  chart: { haulage: 'Money after each round', race: "Each car's row after each round" },
  round: 'Round',
  figures: 'The figures',
  moments: {
    lead: (who: string, round: number) => `${who} took the lead in round ${round}.`,
    lastLead: (who: string, round: number) => `${who} went ahead in round ${round}, and stayed there.`,
    leap: (who: string, round: number, amount: string) =>
      `${who} gained ${amount} in round ${round}, the best of the game.`,
    comeback: (who: string, round: number, amount: string) =>
      `${who} was ${amount} behind after round ${round}, and still won.`,
  },
};
