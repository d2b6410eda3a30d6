/** Rule text with ranges marked ⟦like this⟧, as the plain text and those ranges. ⟦⟧ marks a cursor. */
export function marked(snippet: string): { text: string; ranges: { start: number; end: number }[] } {
  const ranges: { start: number; end: number }[] = [];
  const text = snippet.replace(/⟦([^⟧]*)⟧/g, (_, inside: string, at: number) => {
    const start = at - 2 * ranges.length;
    ranges.push({ start, end: start + inside.length });
    return inside;
  });
  return { text, ranges };
}

/** The smallest game of each engine that has no fault. A test adds its own lines after it. */
export const smallGames = {
  haulage: `game "Small" plays haulage
board { city Bern; city Graz; junction Brenner; road Bern - Brenner: 1; road "Pass" Brenner - Graz: . ! }
deck contracts { 42x contract Bern -> Graz goods 2 pays 1000 bids 100 200 300 400 500 }
`,
  race: `game "Small" plays race
board { table 8 x 13 }
deck tiles { 8x tile "Straight" value 2 { paved N-S }; 2x start_finish { paved N } }
`,
};
