import { primitives, type HaulageRuleset, type RaceRuleset, type Ruleset, type SettingValue } from '@roadbook/ruleset';
import { quote, writeName } from '../text/names';
import { writeSetting } from '../text/write';

/**
 * A variant that changes nothing yet. Its suggestions use the base's own names, and any of them, or all, can be switched
 * on by deleting a #.
 */
export function starter(title: string, of: string, base: Ruleset): string {
  const settings: Record<string, SettingValue> = base.settings;
  const lines = Object.entries(primitives[base.engine].settings).map(
    ([name, { help }]) => `  # ${name}: ${writeSetting(settings[name])} # ${help}`,
  );
  return `# A variant plays like its base, except for what this file changes.
# A # starts a comment. To try a suggestion below, delete the # at the start of its line.
variant ${quote(title)} of ${quote(of)}

# These are the base's settings. Delete a # and change the value.
settings {
${lines.join('\n')}
}

${ideasFor(base)}
`;
}

const blanks: Record<Ruleset['engine'], string> = {
  haulage: `settings {
  players: 2..4
  private_contracts: 2
  public_contracts: 4
}

board {
}

deck contracts {
  pays: 200 * distance + 200 * goods
  bids: 10% 25% 40% 55% 70%
  round to 50
}`,
  race: `settings {
  players: 2..4
  finish_tile: dealt
}

board {
  table 9 x 13
}

deck tiles {
  8x tile "Straight" value 3 { paved N-S }
  4x tile "Curve" value 2 { paved E-S }
  2x tile "Fork" value 2 { paved E-S-W }
  2x start_finish { paved N }
}`,
};

/** The least to begin a small game with. A haulage game then still needs its map and its contracts. */
export const blankGame = (title: string, engine: Ruleset['engine']) =>
  `game ${quote(title)} plays ${engine}\n\n${blanks[engine]}\n`;

function ideasFor(base: Ruleset): string {
  switch (base.engine) {
    case 'haulage':
      return haulageIdeas(base);
    case 'race':
      return raceIdeas(base);
  }
}

/** Lines of a suggestion, if the base has what it needs. */
const idea = (possible: unknown, ...lines: string[]) => (possible ? lines.map((line) => `  # ${line}\n`).join('') : '');

function haulageIdeas({ board, contracts, events }: HaulageRuleset): string {
  const [from, to] = [contracts[0].from, contracts[0].to].map(writeName);
  const taken = new Set([...board.places, ...board.roads].map(({ name }) => name?.toLowerCase()));
  // Beside the shortest road, so that it changes no distance, and with it no payout.
  const beside = board.roads.reduce((best, road) => (road.spaces.length < best.spaces.length ? road : best));
  let road = 'Back road';
  while (taken.has(road.toLowerCase())) road += ' II';
  return `# A block adds to the base's, and remove takes from it.
board {
${idea(true, 'A new road, with a plain space, an event space and another plain space between its ends:', `road "${road}" ${writeName(beside.from)} - ${writeName(beside.to)}: . ! .`)}}

deck contracts {
${idea(true, `contract ${to} -> ${from} goods 1 pays 2000 bids 200 400 600 800 1000`)}}

deck events {
${idea(true, '2x event "Lucky day" now { gain 500 } says "A coin in the glove box."')}${idea(events[0], `remove event ${quote(events[0]?.title ?? '')}`)}}

# A house rule runs whenever its trigger fires, such as on turn, drive, pass, stop, load or delivery.
# rule "City toll" on pass at ${from} { pay 200 }
# rule "Quick delivery" on delivery { if age <= 2 { gain 300 } }

# An action is a choice in a player's own turn. Counters, cards of your own and more are in the manual's recipes.
# action "Overtime" at any city costs 300 { drive up to 2 }`;
}

function raceIdeas({ board, tiles }: RaceRuleset): string {
  const tile = tiles.find(({ kind }) => kind === 'road');
  return `# A block adds to the base's, and remove takes from it.
board {
${idea(board.rows > 4 && board.columns > 4, 'A cell that roads must go around: its row and column, counted from 0.', `blocked ${board.rows >> 1}, ${board.columns >> 1}`)}}

# These go into every player's set.
deck tiles {
${idea(true, '2x tile "Flyover" value 4 { highway N-S; gravel E-W }')}${idea(tile, `remove 1x tile ${quote(tile?.title ?? '')}`)}}

# A house rule runs whenever its trigger fires, such as on turn, drive, stop, place, cover or monument.
# rule "Slipstream" on turn { if rank > 1 { gain 1 speed } }
# rule "Sightseeing" on monument { draw 1 tile }

# An action is a choice in a player's own turn. Counters, cards of your own and more are in the manual's recipes.
# action "Boost" costs 2 gas { drive up to 1 }`;
}
