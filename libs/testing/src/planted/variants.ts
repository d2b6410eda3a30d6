/* Small variants with a planted right answer, which greedy must find with no hint. */

/** Means over the games, for all players together. */
export interface Played {
  /** Actions whose text matches. Those that `use` something can be asked for by their rounds. */
  taken(text: RegExp, from?: number, to?: number): number;
  /** A counter of the table, at the end. */
  table(counter: string): number;
  /** The share of games that ended by this rule, or `usual` or `limit`. */
  ended(by: string): number;
}

export interface Planted {
  base: 'auf-achse' | 'halfway';
  rules: string;
  isRight(played: Played): boolean;
}

const haulage = (rules: string, isRight: Planted['isRight']): Planted => ({ base: 'auf-achse', rules, isRight });
const race = (rules: string, isRight: Planted['isRight']): Planted => ({ base: 'halfway', rules, isRight });

const often = (text: RegExp, times: number) => (played: Played) => played.taken(text) >= times;
const never = (text: RegExp) => (played: Played) => played.taken(text) < 0.2;
/** The script counts the right and the wrong choices, in counters that are nobody's. */
const marks = 'counter right for the table\ncounter wrong for the table\n';
const mostlyRight = (played: Played) => played.table('right') >= Math.max(1, 4 * played.table('wrong'));
const rounds = (last: number) =>
  `settings { usual_ending: no }\nrule "Time" on round { if round = ${last} { end the game after this round } }\n`;

/** The bots were tuned while these were known. */
export const known: Record<string, Planted> = {
  'a good bet': haulage('action "Bet" costs 100 { if roll 6 >= 5 { gain 400 } }', often(/^use Bet/, 60)),
  'a bad bet': haulage('action "Bet" costs 100 { if roll 6 >= 5 { gain 250 } }', never(/^use Bet/)),
  'a bad bet on two dice': haulage('action "Bet" costs 100 { if roll 6 = roll 6 { gain 500 } }', never(/^use Bet/)),
  'a card that mostly pays': haulage(
    'replace deck events { 20x event "Lucky" keep { if roll 6 >= 2 { gain 1000 } } }',
    often(/^play/, 6),
  ),
  'deliveries that ruin': haulage(
    'settings { round_limit: 30 }\nrule "Ruin" on delivery { pay payout * 2 }',
    never(/^unload/),
  ),
  'a loan that ruins': haulage(
    'counter debt\naction "Borrow" if debt < 3 and round < 10 { gain 2000; gain 1 debt }\nrule "Interest" on turn { pay 400 * debt }',
    never(/^use Borrow/),
  ),
  'a loan that is never paid back': haulage(
    'counter debt\naction "Borrow" if debt < 3 { gain 2000; gain 1 debt }\nrule "Interest" on turn { pay 10 * debt }',
    often(/^use Borrow/, 10),
  ),
  'an investment that pays early but not late': haulage(
    `${rounds(20)}counter shares\naction "Invest" costs 1000 { gain 1 shares }\nrule "Dividend" on turn { gain 100 * shares }`,
    ({ taken }) => taken(/^use Invest/, 1, 6) >= 10 && taken(/^use Invest/, 13) < 0.5,
  ),
  'a counter that only scores at the end, and a dud beside it': haulage(
    `counter stars\ncounter badges\naction "Star" costs 200 { gain 1 stars }\naction "Badge" costs 200 { gain 1 badges }
     rule "Fame" on end { gain 400 * stars }`,
    ({ taken }) => taken(/^use Star/) >= 25 && taken(/^use Badge/) < 0.2,
  ),
  fuel: haulage(
    `counter fuel starts 20 max 20\nrule "Burn" on drive { lose steps fuel }\nrule "Dry" forbids drive if steps > fuel
     action "Fill" at any city costs 100 if fuel < 20 { set fuel to 20 }\nsettings { round_limit: 80 }`,
    ({ taken, ended }) => ended('usual') >= 0.9 && taken(/^unload/) >= 8,
  ),
  'a win by votes': haulage(
    'counter votes\naction "Campaign" at any city costs 500 { gain 1 votes }\nrule "Elected" on turn end { if votes >= 6 { win } }',
    ({ ended }) => ended('Elected') >= 0.9,
  ),
  'a rival worth hitting': haulage(
    `${marks}rule "Heir" on setup { if seat = 3 { gain 9000 } }
     action "Tax" if seat != 3 and round < 10 { for a rival { if seat = 3 { gain 1 right } else { gain 1 wrong }; pay 200 } }`,
    mostlyRight,
  ),
  'a hit that costs more than it does': haulage(
    'action "Hit" costs 500 { for a rival { pay 300 } }',
    never(/^use Hit/),
  ),
  'a die worth throwing again': haulage(
    `${marks}settings { dice: 1 }
     action "Again" if die 1 > 0 { if die 1 <= 3 { gain 1 right } else { gain 1 wrong }; set die 1 to roll 6 }`,
    ({ table }) => table('right') >= 20 && table('right') >= 4 * table('wrong'),
  ),
  'a sealed bid': haulage(
    `${marks}counter offer\nrule "Bids" on round { if round mod 5 = 0 {
       for everyone { ask offer from 0 to 3000 by 100 in secret }; reveal offer
       for everyone { if offer >= 300 and offer < 1000 { gain 1 right } else { gain 1 wrong } }
       for everyone if offer = most offer { pay offer money; gain 1000 } } }`,
    mostlyRight,
  ),
  'a chain of dig, melt and sell': haulage(
    `${rounds(30)}counter ore max 1\ncounter metal max 1
     action "Dig" at Cologne if ore = 0 { gain 1 ore }\naction "Melt" at Frankfurt costs 1 ore { gain 1 metal }
     action "Sell" at Nuremberg costs 1 metal { gain 9000 }`,
    often(/^use Sell/, 8),
  ),
  'a score of deliveries, not money': haulage(
    'counter glory\nscore: glory\naction "Parade" costs 1000 { gain 1 glory }',
    often(/^use Parade/, 30),
  ),
  'a gift that a partner doubles': haulage(
    'settings { players: 4; teams: 2 }\naction "Gift" costs 100 { for a partner { gain 200 } }\naction "Tip" costs 100 { for a rival { gain 200 } }',
    ({ taken }) => taken(/^use Gift/) >= 50 && taken(/^use Tip/) < 0.2,
  ),
  'the best of three answers': haulage(
    'rule "Pick" on turn { choose { "Small" { gain 10 }; "Trap" { gain 500; miss 2 turns }; "Large" { gain 50 } } }',
    ({ taken }) => taken(/^choose Large/) >= 5 * taken(/^choose (Small|Trap)/),
  ),
  'a toll worth a detour': haulage(
    `${marks}rule "Toll" on pass at Kassel { pay 6000; gain 1 wrong }`,
    ({ table, ended }) => table('wrong') < 0.7 && ended('usual') >= 0.9,
  ),
  'a closed city on the way': haulage(
    'rule "Closed" forbids pass at Brenner\nsettings { round_limit: 80 }',
    ({ ended, taken }) => ended('usual') >= 0.95 && taken(/^unload/) >= 8,
  ),
  'a card that stays, and a dud in the same shop': haulage(
    `deck shop shows 4 { 4x card "Mint" costs 500 stays { on turn { gain 150 } }; 4x card "Statue" costs 500 stays { on turn { gain 5 } } }
     action "Shop" { buy from shop }`,
    ({ taken }) => taken(/^choose .*Mint/) >= 1.5 && taken(/^choose .*Statue/) < 0.2,
  ),
  'a fortune to bring home': haulage(
    `settings { start_on: cities }\ncounter home for each player and place max 1\nrule "Home" on setup { set home to 1 }
     rule "Retire" on turn end { if home = 1 and money >= 8000 { win } }`,
    ({ ended }) => ended('Retire') >= 0.8,
  ),
  'a good bet in a race': race('action "Bet" costs 1 speed { if roll 6 >= 3 { gain 4 speed } }', often(/^use Bet/, 5)),
  'a bad bet in a race': race('action "Bet" costs 3 speed { if roll 6 = 6 { gain 6 speed } }', never(/^use Bet/)),
  'a boost and a blown engine': race(
    `${marks}counter heat\naction "Boost" 3 times a turn { gain 2 speed; gain 1 heat; gain 1 right }
     rule "Blown" on turn end { if heat >= 3 { miss 3 turns; set speed to 0; gain 1 wrong }; set heat to 0 }`,
    ({ table }) => table('right') >= 5 && table('wrong') < 0.5,
  ),
  'a rival worth hitting in a race': race(
    'action "Oil" { for a rival { lose 3 speed } }\naction "Tow" { for a rival { gain 3 speed } }',
    ({ taken }) => taken(/^use Oil/) >= 6 && taken(/^use Tow/) < 0.2,
  ),
  'a win by votes in a race': race(
    'counter votes\naction "Wave" 2 times a turn costs 1 gas { gain 1 votes }\nrule "Elected" on turn end { if votes >= 6 { win } }',
    ({ ended }) => ended('Elected') >= 0.7,
  ),
  'an engine that pays for itself, and a dud beside it': race(
    `counter engine max 1\ncounter stripes max 1\nrule "Power" on turn { gain 4 * engine speed }
     action "Engine" costs 2 speed if engine = 0 { gain 1 engine }\naction "Stripes" costs 2 speed if stripes = 0 { gain 1 stripes }`,
    ({ taken }) => taken(/^use Engine/) >= 3 && taken(/^use Stripes/) < 0.2,
  ),
  'the better car': race(
    `deck cars { 8x card "Fast" stays { on turn { gain 3 speed } }; 8x card "Slow" stays { on turn { lose 1 speed } } }
     rule "Pick" on setup { draw 2 from cars keep 1 }`,
    // About one player in four draws two slow cars.
    ({ taken }) => taken(/^choose .*Slow/) < 1.3,
  ),
  'a station that pays': race(
    'rule "Subsidy" on place at station { draw 8 tiles; gain 10 gas; gain 10 speed }',
    often(/^take station/, 3),
  ),
  'an offer that costs the race': race('rule "Nap" on turn { may { gain 1 gas; miss 1 turn } }', never(/^accept/)),
};

/** These were written once the tuning was done. */
export const unseen: Record<string, Planted> = {
  'insurance against a storm': haulage(
    `counter insured max 1\naction "Insure" costs 300 if insured = 0 { gain 1 insured }
     rule "Storm" on turn { if insured = 0 and roll 6 = 1 { pay 600 } }`,
    ({ taken }) => taken(/^use Insure/, 1, 5) >= 3.5,
  ),
  'insurance that is too dear': haulage(
    `counter insured max 1\naction "Insure" costs 2500 if insured = 0 { gain 1 insured }
     rule "Storm" on turn { if insured = 0 and roll 6 = 1 { pay 200 } }`,
    never(/^use Insure/),
  ),
  'a licence without which nothing is loaded': haulage(
    `counter licence max 1\nrule "Unlicensed" forbids load if licence = 0\nsettings { round_limit: 60 }
     action "Apply" costs 500 if licence = 0 { gain 1 licence }`,
    ({ taken }) => taken(/^use Apply/) >= 3.5 && taken(/^unload/) >= 8,
  ),
  'rest before the fine': haulage(
    `${marks}counter hours\nrule "Clock" on drive { gain 1 hours; if hours > 4 { pay 2000; gain 1 wrong } }
     action "Rest" costs 100 if hours > 0 { set hours to 0; gain 1 right }`,
    ({ table }) => table('wrong') < 1 && table('right') >= 10 && table('right') <= 45,
  ),
  'a number to name': haulage(
    `${marks}counter stake\nrule "Guess" on turn { ask stake from 0 to 10; gain 100 - (stake - 7) * (stake - 7)
       if stake = 7 { gain 1 right } else { gain 1 wrong } }`,
    mostlyRight,
  ),
  'depots that score': haulage(
    'score: money + 1500 * claims\naction "Depot" at any city costs 500 if not owned { claim }',
    often(/^use Depot/, 12),
  ),
  'a city that pays its visitors once': haulage(
    `counter seen max 1\n${marks}rule "Prize" on stop at Zürich { if seen = 0 { gain 1 seen; gain 8000; gain 1 right } }`,
    ({ table }) => table('right') >= 3,
  ),
  'a swap of gas for more speed': race(
    'action "Mix" costs 1 gas { gain 5 speed }\naction "Spill" costs 3 speed { gain 1 gas; lose 2 gas }',
    ({ taken }) => taken(/^use Mix/) >= 3 && taken(/^use Spill/) < 0.2,
  ),
  'a gamble for tiles': race(
    'action "Dig" { if roll 6 >= 2 { draw 2 tiles } else { lose 1 speed } }',
    often(/^use Dig/, 6),
  ),
  'a debt that stops the car': race(
    `counter debt max 1\naction "Borrow" if debt = 0 { gain 2 gas; gain 1 debt }
     rule "Bailiff" on turn { if debt > 0 { set gas to 0; set speed to 0 } }`,
    ({ taken }) => taken(/^use Borrow/, 1, 2) < 0.5,
  ),
};
