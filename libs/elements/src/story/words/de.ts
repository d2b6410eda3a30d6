import type { en } from './en';

export const de: typeof en = {
  heading: 'So lief es',
  chart: { haulage: 'Geld nach jeder Runde', race: 'Die Reihe jedes Autos nach jeder Runde' },
  round: 'Runde',
  figures: 'Die Zahlen',
  moments: {
    lead: (who, round) => `${who} übernahm in Runde ${round} die Führung.`,
    lastLead: (who, round) => `${who} ging in Runde ${round} in Führung und blieb vorn.`,
    leap: (who, round, amount) => `${who} legte in Runde ${round} um ${amount} zu, der größte Sprung des Spiels.`,
    comeback: (who, round, amount) => `${who} lag nach Runde ${round} um ${amount} zurück und gewann doch.`,
  },
};
