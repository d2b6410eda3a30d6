/* Rule text for the benchmarks: a game of any size, and games at the language's limits. */
import { Rulebook } from '@roadbook/runtime';
import { compile, formatDiagnostic } from '@roadbook/shipped/compile';
import { limits } from '@roadbook/ruleset';

export async function open(text: string): Promise<Rulebook> {
  const { ruleset, diagnostics } = await compile(text);
  if (!ruleset) throw new Error(diagnostics.map((each) => formatDiagnostic(each)).join('\n'));
  return Rulebook.open(ruleset);
}

const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');

/** At size 1, as large as Auf Achse: 30 cities in a grid, 54 contracts and 28 event cards. */
export function grid(size: number): string {
  const cities = 30 * size;
  const across = Math.ceil(Math.sqrt(cities));
  const road = (from: number, to: number) => (to < cities ? `road C${from} - C${to}: . ${to % 2 ? '!' : '.'} . .` : '');
  return `game "Grid" plays haulage
    board {
      ${lines(cities, (i) => `city C${i} at ${100 * (i % across)}, ${100 * Math.floor(i / across)}`)}
      ${lines(cities, (i) => `${(i + 1) % across ? road(i, i + 1) : ''}\n${road(i, i + across)}`)}
    }
    deck contracts {
      pays: 150 * distance + 200 * goods
      bids: 10% 25% 40% 55% 70%
      ${lines(54 * size, (i) => `contract C${i % cities} -> C${(i + 7 + Math.floor(i / cities)) % cities} goods ${1 + (i % 6)}`)}
    }
    deck trailers { ${4 * size}x trailer carries 4 costs 2000 sells 500 }
    deck events { ${lines(28 * size, (i) => `event "E${i}" now { gain ${i} }`)} }`;
}

const allPairs = (cities: number) => lines(cities, (from) => lines(from, (to) => `road C${from} - C${to}`));
const sumOfRolls = Array<string>(limits.terms / 4)
  .fill('roll 6')
  .join(' + ');

export const atTheLimits = {
  'the densest board, with the largest dice and 32 tolls': `game "Dense" plays haulage
    settings { players: 8; dice: 4; die_sides: 20; public_contracts: 8; round_limit: 12 }
    board { ${lines(200, (i) => `city C${i} at ${i % 15}, ${Math.floor(i / 15)}`)}\n${allPairs(200)} }
    deck contracts { 40x contract C0 -> C1 goods 1 pays 900 bids 1 2 3 4 5 }
    deck events { 9x event "Jam" keep { place jam } }
    ${lines(limits.passed, (i) => `rule "Toll ${i}" on pass at C${i} { pay 1 }`)}`,
  'the most spaces': `game "Wide" plays haulage
    settings { players: 8; dice: 4; die_sides: 20; public_contracts: 8; round_limit: 12 }
    board { ${lines(100, (i) => `city C${i} at ${i % 10}, ${Math.floor(i / 10)}`)}\n${allPairs(100).replace(/\d$/gm, '$&: 4')} }
    deck contracts { ${lines(99, (i) => `50x contract C${i} -> C${i + 1} goods 1 pays 900 bids 1 2 3 4 5`)} }`,
  'the longest rules': `variant "Wordy" of "auf-achse"
    settings { round_limit: 12 }
    replace deck events {}
    ${lines(limits.effects, (i) => `rule "R${i}" on turn { gain ${sumOfRolls} }`)}`,
  'the largest table, with full trackers': `variant "Vast" of "halfway"
    settings { players: 8; max_gas: 30; max_speed: 30; gas_per_tile: 0; hand_limit: 20; planning_area: 20; round_limit: 12 }
    board { table 64 x 64 }
    deck tiles { 500x tile "Crossroads" value 1 { gravel N-E-S-W } }
    rule "Plenty" on turn { gain 30 gas; gain 30 speed; draw 20 tiles }`,
};
