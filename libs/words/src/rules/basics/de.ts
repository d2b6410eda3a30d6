import type { en } from './en';

export const de: typeof en = {
  end: 'So endet das Spiel',
  haulage: ['Das Spiel endet, sobald Stapel und Auslage leer sind und jemand keinen Auftrag mehr hat.'],
  race: [
    'Lege dein eigenes Start/Ziel-Plättchen in die letzte Reihe, mit der Straße zur Startkante.',
    'Sind deine Hand und deine Planung leer, fahre in ein Ziel.',
  ],
  byRule: 'Das Spiel endet, wenn eine Regel es sagt, oder mit dem Rundenlimit.',
  mostMoney: 'Wer am meisten Geld hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.',
  bestScore: 'Die beste Wertung gewinnt. Bei Gleichstand wird der Sieg geteilt.',
  together: 'Ihr gewinnt gemeinsam, wenn eine Regel es sagt. Jedes andere Ende ist eine Niederlage.',
  monuments: 'Wahrzeichen',
  monument: (rows, columns, value, bonus) =>
    `${rows} mal ${columns} Felder. Jedes Teil bringt ${value}, das letzte ${bonus} dazu.`,
};
