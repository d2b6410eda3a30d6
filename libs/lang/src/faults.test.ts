import { marked, smallGames } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';
import { formatDiagnostic } from '.';

/** The snippet has exactly the marked faults, and their messages hold these words. */
const finds =
  (severity, before) =>
  async (snippet, ...words) => {
    const { text, ranges } = marked(before + snippet);
    const read = (path) =>
      ({ 'haulage.rules': smallGames.haulage, 'race.rules': smallGames.race, 'fuel.rules': haulage + fuel })[path];
    const { ruleset, diagnostics } = await compile(text, { read });
    const shown = (range, message) => ({ at: text.slice(range.start, range.end), start: range.start, message });
    expect(diagnostics.map((found) => shown(found, `${found.severity}: ${found.message}`))).toEqual(
      ranges.map((range, i) => shown(range, expect.stringContaining(words[i]))),
    );
    for (const found of diagnostics) expect(found.severity).toBe(severity);
    for (const { message } of diagnostics) expect(message).not.toMatch(/undefined|NaN|\[object|Token|EOF/);
    expect(ruleset === undefined).toBe(severity === 'error');
  };

const haulage = smallGames.haulage;
const contract = (rest) => `deck contracts { contract Graz -> Bern ${rest} }`;
const priced = 'pays 900 bids 1 2 3 4 5';

// prettier-ignore
describe('errors', () => {
  test.each([
    ['⟦⟧', 'does not say which game'],
    ['game "A" plays ⟦chess⟧', 'haulage or race'],
    ['game "A"⟦⟧', 'Expected `plays` after `"A"`'],
    ['variant "A" of ⟦"auf-asche"⟧', 'Did you mean "auf-achse"?'],
    ['variant "A" of ⟦"./gone.rules"⟧', 'There is no file "./gone.rules"'],
    ['variant "A" of ⟦"./game.rules"⟧', 'variant of itself'],
    ['variant ⟦Closed pass⟧ of "halfway"', 'Write "Closed pass"'],
    ['variant ⟦""⟧ of "halfway"', 'nothing between'],
    ['game "A" plays haulage\n⟦board⟧ {}\n⟦deck contracts⟧ {}', 'no board', 'no contracts'],
    ['game "A" plays race\n⟦board⟧ {}\n⟦deck tiles⟧ {}', 'no table', 'needs a Start and a Finish'],
  ])('in the first line: %s', finds('error', ''));

  test.each([
    ['⟦bord⟧ { city Linz }', 'Did you mean board?'],
    ['board { ⟦town⟧ Linz }', 'starts with city, junction or road'],
    ['board ⟦{⟧ city Linz; road Linz - Graz\nlet toll = 2', 'never closed'],
    ['deck events { event "A" now ⟦{⟧ pay 1\nevent "B" now { pay 2 }\n}', 'never closed'],
    ['⟦}⟧', 'closes nothing'],
    ['⟦/⟧/ a note', 'starts with #'],
    ['let toll = 2 ⟦§⟧', 'The character `§` has no meaning'],
    ['let toll = 2 ⟦\x07⟧', 'U+0007'],
    ['board { city ⟦\'⟧Linz\' }', 'double quotes'],
    ['board {\ncity ⟦"Linz⟧\n}', 'never closed'],
    ['deck events {\nevent ⟦"Fog now { pay 1 }⟧\n}', 'never closed'],
    ['board { city ⟦7⟧ Oaks }', 'starts with a digit'],
    ['⟦game "B"⟧ plays haulage', 'already named on line 1'],
    ['⟦city Linz⟧; board { road Linz - Graz }', 'belongs inside board'],
    ['⟦dice⟧: 1', 'belongs inside settings'],
    ['board { ⟦let toll⟧ = 1 }', 'cannot stand inside'],
    ['board { ⟦table 3 x 3⟧ }', 'no place in a game that plays haulage'],
    ['board { ⟦2⟧x road Bern - Graz }', 'Only cards and tiles come in copies'],
    ['deck ⟦event⟧ { }', 'Did you mean events?'],
    ['deck ⟦tiles⟧ { }', 'It has contracts, trailers and events'],
    ['deck trailers { ⟦2⟧ trailer carries 1 costs 1 sells 1 }', 'Write 2x'],
    ['deck trailers { ⟦0⟧x trailer carries 1 costs 1 sells 1 }', '1 or more'],
    ['remove ⟦rule "A"⟧', 'Only a variant can remove'],
    ['include ⟦"gone.rules"⟧', 'There is no file "gone.rules"'],
    ['include ⟦"game.rules"⟧', 'cycle: game.rules -> game.rules'],
  ])('in the text: %s', finds('error', haulage));

  test.each([
    ['settings { ⟦starting_mony⟧: 1 }', 'Did you mean starting_money?'],
    ['settings { ⟦starting money⟧: 1 }', 'Did you mean starting_money?'],
    ['settings { ⟦money⟧: 1 }', 'Did you mean starting_money?'],
    ['settings { ⟦__proto__⟧: 1 }', 'The settings are players, '],
    ['settings { dice ⟦=⟧ 1 }', 'Expected a colon'],
    ['settings { dice: ⟦5⟧; die_sides: ⟦21⟧; round_limit: ⟦10,001⟧; players: 2..⟦9⟧ }', 'limit is 4', 'limit is 20', 'limit is 10,000', 'limit is 8'],
    ['settings { starting_money: ⟦-5⟧ }', 'from 0 to'],
    ['settings { starting_money: ⟦5.000⟧ }', 'Write 5000 or 5,000 for the one, and 5 for the other'],
    ['settings { starting_money: ⟦5.5⟧ }', 'whole number'],
    ['settings { starting_money: ⟦5 000⟧ }', 'no spaces'],
    ['settings { starting_money: ⟦lots⟧ }', 'must be a number'],
    ['settings { public_contracts: ⟦100,200⟧ }', 'Write 100200 for one number, or 100 200 for several'],
    ['settings { public_contracts: ⟦4 5 6⟧ }', 'no number for 5 or 6 players'],
    ['settings { players: 3..4; public_contracts: ⟦12 16 20 24 24⟧ }', 'has 5 numbers for 2 player counts'],
    ['settings { players: ⟦4..2⟧ }', 'Write 2..4'],
    ['settings { auctions: ⟦maybe⟧ }', 'yes or no'],
    ['settings { stop_short: ⟦anywere⟧ }', 'Did you mean anywhere?'],
    ['settings { dice: 1 }\nsettings { ⟦DICE⟧: 2 }', 'already given on line 4'],
  ])('in settings: %s', finds('error', haulage));

  test.each([
    ['board { road ⟦Bren⟧ - Graz }', 'is called Bren. Did you mean Bern?'],
    ['board { city ⟦Sankt Gallen⟧; road ⟦Sankt Gallen⟧ - Bern: 2 }', 'Write "Sankt Gallen"', 'Write "Sankt Gallen"'],
    ['board { city "Baden-Baden"; road ⟦Baden-Baden⟧ - Bern }', 'Write "Baden-Baden"'],
    ['board { road ⟦Lakeside Bern⟧ - Graz }', 'write "Lakeside" Bern'],
    ['board { road Bern ⟦Graz⟧ }', 'Expected `-` or `->`'],
    ['board { road Bern - Graz ⟦3⟧ }', 'road Bern - Graz: . . ! .'],
    ['board { city ⟦bern⟧ }', 'already a city called Bern, on line 2'],
    ['board { road ⟦"Graz"⟧ Bern - Brenner }', 'already a city called Graz'],
    ['board { road ⟦"pass"⟧ Bern - Graz }', 'already a road called Pass'],
    ['board { road Bern - ⟦Pass⟧ }', 'is a road'],
    ['board { junction ⟦"a~b"⟧; road ⟦"c~1"⟧ Bern - Graz }', 'cannot hold ~', 'cannot hold ~'],
    ['board { ⟦road Brenner -> Bern⟧ }', 'a second road needs a name'],
    ['board { ⟦road Bern - Bern⟧ }', 'ends where it begins'],
    ['board { city Linz ⟦!⟧ }', 'Make it a junction'],
    ['board { junction A at ⟦91⟧ N 7 E }', 'from 0 to 90'],
    ['board { junction A at ⟦47 N 7 N⟧ }', 'E or W'],
    ['board { junction A at ⟦46,95⟧ N 7,45 E }', 'Write 46.95'],
    ['board { junction A at 47 N 7 E; junction B at ⟦1, 2⟧ }', 'Use one kind for all'],
    [`board { junction ⟦${'a'.repeat(81)}⟧ }`, 'limit is 80'],
  ])('on a board: %s', finds('error', haulage));

  test.each([
    [`deck contracts { contract ⟦Bren⟧ -> Graz goods 1 ${priced} }`, 'No city is called Bren. Did you mean Bern?'],
    [`deck contracts { contract Bern -> ⟦Brenner⟧ goods 1 ${priced} }`, 'is a junction'],
    [`deck contracts { contract Bern -> ⟦Bern⟧ goods 1 ${priced} }`, 'ends where it starts'],
    [`deck contracts { contract Bern⟦ - ⟧Graz goods 1 ${priced} }`, 'Write ->'],
    [`deck contracts { contract Bern ⟦to⟧ Graz goods 1 ${priced} }`, 'Expected `-` or `->`'],
    [contract(`goods ⟦7⟧ ${priced}`), 'No truck could ever carry 7 goods'],
    [`deck trailers { 2x trailer carries 2 costs 1 sells 1 }\n${contract(`goods ⟦11⟧ ${priced}`)}`, 'one carries 10'],
    [contract(`goods ⟦0⟧ ${priced}`), 'out of range'],
    [contract(`⟦good⟧ 1 ${priced}`), 'Did you mean goods?'],
    [contract(`goods 1 ⟦goods⟧ 2 ${priced}`), 'already has its goods'],
    [`deck contracts { ⟦contract Graz -> Bern⟧ ${priced} }`, 'needs `goods`'],
    ['deck contracts { ⟦contract Graz -> Bern⟧ goods 1 pays 5 }', 'has no `bids`'],
    [contract('goods 1 pays 3 ⟦000⟧'), 'Write 3000'],
    [contract('goods 1 pays 2000 bids ⟦300,600⟧ 900 1200 1500'), '300 600 for several'],
    [contract('goods 1 pays 2000 bids ⟦300,600,900⟧ 1200 1500'), '300 600 900 for several'],
    [contract('goods 1 pays 2000 bids ⟦1 2 3⟧'), 'five bids'],
    ['deck contracts { pays: ⟦roll 6⟧ + ⟦money⟧ }', 'No die', 'money has no meaning here'],
    ['deck contracts { pays: 0 - goods; ⟦contract Graz -> Bern⟧ goods 1 bids 1 2 3 4 5 }', 'pay -1'],
    ['deck contracts { round to ⟦0⟧ }', 'out of range'],
    ['deck trailers { ⟦trailer⟧ carries 1 costs 1 }', 'needs `sells`'],
    ['deck events { ⟦event "A"⟧ { win } }', '`now`, `keep` or `on delivery`'],
    ['deck events { event "A" on ⟦load⟧ { win } }', '`on delivery`'],
    ['deck events { event ⟦Flat tyre⟧ now { win } }', 'Write "Flat tyre"'],
    ['settings { private_contracts: 4 }\n⟦deck contracts⟧ {}', 'too few contracts for 6 players: 4 each and 24 in the public pile make 48, and the deck has 42'],
  ])('in a deck: %s', finds('error', haulage));

  test.each([
    ['rule "A" on ⟦delivry⟧ { gain payout }', 'Did you mean delivery?'],
    ['⟦rule "A"⟧ { win }', 'does not say when'],
    ['rule "A" on turn ⟦on⟧ stop { win }', '`{` here'],
    ['rule "A" on pass at ⟦Brener⟧ { win }', 'Did you mean Brenner?'],
    ['rule "A" on turn { win }\nrule ⟦"a"⟧ on stop { win }', 'already given on line 4'],
    ['rule "A" on turn { ⟦gian 5⟧ }', 'Did you mean `gain N`'],
    ['rule "A" on turn { ⟦drive 3⟧ }', 'Did you mean `drive up to N`?'],
    ['rule "A" on turn { gain 1 ⟦gas⟧ }', 'belongs to race'],
    ['rule "A" on turn { ⟦explode⟧ }', 'An effect begins with gain, '],
    ['rule "A" on turn { go to ⟦Brenner⟧ }', 'a city is needed'],
    ['rule "A" on turn { pay ⟦mony⟧ }', 'Did you mean money?'],
    ['rule "A" on turn { pay ⟦constructor⟧ }', 'is called constructor'],
    ['rule "A" on turn { pay ⟦steps⟧ + ⟦payout⟧ }', 'It works on drive, on pass or on stop', 'no contract is at hand'],
    ['deck events { event "A" keep { pay ⟦steps⟧ }; event "B" now { pay ⟦age⟧ } }', 'no meaning', 'no meaning'],
    ['rule "A" on turn { pay ⟦2147483648⟧ }', 'out of range'],
    ['rule "A" on turn { pay roll ⟦0⟧ }', '1 side or more'],
    ['rule "A" on turn { pay 10⟦%⟧ }', 'payout / 10'],
    ['rule "A" on turn { pay 10 ⟦x⟧ round }', 'write *'],
    ['rule "A" on turn { pay min(money / ⟦2,400⟧) }', 'Write 2400 for one, or 2, 400 for two'],
    ['rule "A" on turn { pay (1 + 2 ⟦}⟧', 'Expected `)` after `2`'],
    ['rule "A" on turn { ⟦else⟧ { win } }', 'follows no `if'],
    ['let a = b\nlet b = ⟦a⟧', 'b is worked out from itself, through a'],
    ['let a = ⟦a⟧ + 1', 'from itself'],
    ['let a = ⟦money⟧', 'fixed number'],
    ['let n = 9\nsettings { dice: ⟦n⟧ }', 'n (9) is out of range'],
  ])('in a rule: %s', finds('error', haulage));

  test.each([
    ['board { remove ⟦road Bern - Graz⟧ }', 'There is no road Bern - Graz to remove'],
    ['board { remove ⟦road Bern -> Brenner⟧ }', 'Did you mean road Bern - Brenner?'],
    ['deck contracts { remove ⟦contract Bern -> Graz⟧ goods 3 }', 'no contract Bern -> Graz goods 3 to remove'],
    ['deck contracts { remove ⟦43⟧x contract Bern -> Graz }\nsettings { players: 1; private_contracts: 0; public_contracts: 0 }\n' + contract(`goods 1 ${priced}`), 'Only 42x'],
    ['remove ⟦rule "Diesel"⟧', 'no rule "Diesel" to remove'],
    ['board { remove ⟦city Graz⟧ }', 'still used by road "Pass" Brenner - Graz and contract Bern -> Graz'],
    ['board { remove ⟦road "Pass"⟧; road Brenner - Graz }\nrule "A" on pass at Pass { win }', 'still used by rule "A"'],
    ['board { city ⟦Bern⟧ at 1, 2 }', 'remove city Bern'],
    ['settings { ⟦players⟧: 2..8 }', 'too few contracts for 8 players'],
  ])('in a variant: %s', finds('error', 'variant "V" of "haulage.rules"\n'));

  test.each([
    ['deck tiles { tile "A" value 1 { ⟦paved N⟧ } }', 'only one end'],
    ['deck tiles { tile "A" value 1 { paved N-S; gravel ⟦S⟧-E } }', 'Two roads end on side S'],
    ['deck tiles { tile "A" value 1 { paved N-⟦N⟧ } }', 'twice'],
    ['deck tiles { tile "A" value 1 { ⟦pavd⟧ N-⟦Q⟧ } }', 'Did you mean paved?', 'N, E, S and W'],
    ['deck tiles { ⟦tile "A"⟧ value 1 { } }', 'needs a road'],
    ['deck tiles { ⟦tile "A"⟧ { paved N-S } }', 'needs `value`'],
    ['replace deck tiles { 9x tile "A" value 1 { paved N-S }; 2x start_finish { ⟦paved N-S⟧ } }', 'one road with one end'],
    ['deck tiles { ⟦start_finish⟧ { gravel N } }', 'one kind of start_finish'],
    ['deck tiles { ⟦monument "A"⟧ size 6 x 6 value 1 bonus 1 }', 'cannot fit'],
    ['deck tiles { ⟦monument "A"⟧ size 1 x 9 value 1 bonus 1 }', 'limit is 8 cells a side'],
    ['board { table 5 x 13; blocked 2, 1; blocked 2, 4; blocked 3, 7; blocked 3, 10 }\ndeck tiles { ⟦monument "A"⟧ size 2 x 3 value 1 }', 'cannot fit'],
    ['⟦deck tiles⟧ { remove 1x tile "Straight" }', 'too few tiles for the deal with 6 players'],
    ['⟦deck tiles⟧ { 900x tile "A" value 1 { paved N-S } }', 'limit is 5,000'],
    ['board { table ⟦65⟧ x 13 }', 'limit is 64'],
    ['board { table 9 x 13; ⟦table 9 x 15⟧ }', 'already given'],
    ['board { blocked ⟦8⟧, 0 }', 'from 0 to 7'],
    ['board { ⟦blocked 0, 6⟧ }', 'The first Start goes on this cell'],
    ['board { ⟦blocked 0, 4⟧ }', 'has room for 4'],
    ['board { ⟦table 8 x 9⟧ }', 'has room for 5. Widen the table'],
    ['settings { max_gas: ⟦31⟧; max_speed: ⟦31⟧ }', 'limit is 30', 'limit is 30'],
    ['rule "A" on place at ⟦"Strait"⟧ { ⟦gain 1⟧ }', 'Did you mean Straight?', 'Did you mean `gain N gas`, `gain N speed` or'],
    ['rule "A" on turn { gain ⟦value⟧ gas }', 'no tile is at hand'],
  ])('in a race: %s', finds('error', 'variant "V" of "race.rules"\n'));
});

const fuel = 'counter fuel; rule "Burn" on turn { gain 1 fuel; pay fuel * 2 }\n';
const turn = (effects) => `rule "A" on turn { ${effects} }`;

// prettier-ignore
describe('errors in mechanics', () => {
  test.each([
    [turn('gain 1 ⟦fule⟧'), 'Did you mean fuel?'],
    [turn('gain 1 ⟦heat⟧'), 'Declare it with a line of its own: counter heat'],
    [turn('⟦gain fuel⟧'), 'Write `gain 1 fuel`, or `gain fuel money`'],
    ['action "A" costs ⟦fuel⟧ {}', 'Write `1 fuel`'],
    ['counter ⟦money⟧', 'Every player already has money'],
    ['let fuel2 = 1; kind ⟦fuel⟧', 'already a counter called fuel'],
    ['counter a ⟦max -1⟧', 'below its bottom'],
    ['counter a starts ⟦9⟧ max 3', 'from 0 to 3'],
    ['counter a for each card from ⟦events⟧', 'cannot have counters'],
    [turn('gain 1 ⟦fuel⟧ at Bern'), 'no counter for each place'],
    [`counter storm for the table\n${turn('ask ⟦storm⟧ from 0 to 3; pay 1 ⟦storm⟧ to me')}`, 'an answer needs one', 'cannot pass'],
    [`counter tip for each contract\n${turn('gain 1 ⟦tip⟧')}`, 'no contract is at hand'],
    ['let a = ⟦fuel⟧', 'fixed number'],
    ['board { city Linz is ⟦port⟧; road Linz - Bern }', 'kind port'],
    ['board { junction A is ⟦city⟧ }', 'built in'],
    ['kind port: ⟦Bren⟧, ⟦contract Graz⟧', 'Did you mean Bern?', 'There is no contract Graz in this game'],
    ['kind odd: Bern, ⟦contract Bern⟧', 'a kind of places, so no contract can have it'],
    [`kind cold: contract Bern\n${turn('for a ⟦cold⟧ {}; if ⟦cold⟧ {}; gain carrying ⟦city⟧')}`, 'a kind of places is needed', 'no contract is at hand', 'a kind of contracts is needed'],
    [`kind bad: event; deck events { event "E" keep {} }\n${turn('gain ⟦holding bad⟧')}`, 'open_hands'],
    ['rule "A" on round { ⟦pay 5⟧; if ⟦fuel⟧ {}; ⟦may⟧ {}; for ⟦a city⟧ {}; for ⟦me⟧ {} }', 'no player is at hand', 'no player', 'no player', 'no player', 'fires for no player'],
    ['rule "A" on round { ⟦drive up to 2⟧; for everyone { ⟦push up to 2⟧; drive up to 2 } }', 'no player is at hand', 'Nobody is there to steer'],
    ['rule "A" on round ⟦at Bern⟧ {}', 'happens at no place'],
    [turn('⟦take it⟧; ⟦discard this card⟧; gain ⟦this die⟧; gain ⟦price⟧'), 'no card is at hand', 'card that `stays`', 'no die', 'It works on auction'],
    [turn('for a held contract { for a die { gain ⟦payout⟧ } }'), 'no contract is at hand'],
    [turn('gain money of ⟦a rival⟧ + money of ⟦everyone⟧'), 'Pick first', 'use `total`'],
    [turn('for a held contract { give it to ⟦each rival⟧ }'), 'one is needed'],
    [turn('for ⟦a displayed card from events⟧ {}'), 'ever displayed'],
    [turn('choose { "A" {}; ⟦"a"⟧ {} }'), 'another label'],
    [turn('⟦for a city if roll 2⟧ {}'), 'No die can be rolled'],
    [turn('ask fuel from 5 to ⟦1⟧; ask fuel from 0 to 5 by ⟦0⟧'), 'smaller number', '1 or more'],
    ['rule "A" on end { ⟦may⟧ {} }', 'an `end` rule cannot'],
    ['⟦score⟧: money + rank', 'cannot use'],
    ['rule "A" ⟦forbids turn⟧', 'A rule forbids drive, pass'],
    ['rule "A" forbids pass if ⟦steps⟧ > 2', 'no drive'],
    ['rule "A" ⟦forbids stop⟧ { pay 1 }', 'no effects of its own'],
    ['rule "A" adds 1 to ⟦dise⟧', 'Did you mean dice?'],
    ['⟦action "A"⟧ once a game', 'needs its effects'],
    ['action "A" if fuel at Bern ⟦>⟧ 2 {}', 'in brackets'],
    ['action "A" {}\ndeck gear { card "B" stays { ⟦action "a"⟧ {} } }', 'already an action called'],
    ['deck events { event "A" keep {} }\ndeck gear { ⟦card "A"⟧ keep {} }', 'another title'],
    ['deck ⟦tiles⟧ { card "A" now {} }', 'built-in'],
    ['deck events { ⟦card "A"⟧ now {} }', 'deck of your own'],
    ['deck ⟦evnts⟧ { event "A" now {} }', 'Did you mean events?'],
    ['deck events shows ⟦2⟧ {}', 'no row'],
    ['deck gear { ⟦card "A"⟧ {}; card "B" stays { ⟦gain 1⟧ }; card "C" keep { ⟦adds⟧ 1 to dice }; card "D" secret { ⟦on⟧ turn {} } }', '`stays` or `secret`', 'It holds rules', 'used once', 'only `on end`'],
    ['deck gear { card "A" now { pay ⟦steps⟧ } }', 'no drive'],
    ['deck gear { card "A" now { ⟦draw 1 from gear⟧ } }', 'gear -> gear'],
    [`deck gear { card "A" now {} }\n${turn('buy from ⟦gear⟧; buy from ⟦contracts⟧')}`, 'deck gear shows 3', 'not for sale'],
    [turn('move ⟦Patrol⟧ there'), 'piece Patrol starts at'],
    ['piece Patrol starts at ⟦"Pass"⟧', 'is a road'],
    ['settings { ⟦teams⟧: 1 }', 'only `win` wins'],
    ['settings { ⟦teams⟧: 3 }', 'need 3 players'],
    [turn('⟦gain -500⟧; pay ⟦1 / 2 * 1000⟧; gain ⟦1000 / 0⟧; miss ⟦-1⟧ turns; may pay ⟦-5⟧ {}'), 'Write `pay 500`', '1 * 1000 / 2', 'divides by 0', '0 or more', '0 or more'],
  ])('%s', finds('error', haulage + fuel));

  test.each([
    ['rule "A" on turn { ⟦lose 2⟧; may pay ⟦3⟧ {} }', 'has no money', 'has no money'],
    ['counter heat; rule "A" on turn { ⟦gain heat⟧ }', 'Write `gain 1 heat`'],
    ['rule "A" on turn { ⟦draw 2 from tiles⟧ }', '`draw N tiles`'],
    ['rule "A" on turn { ⟦for a displayed tile⟧ {} }', 'deck tiles shows'],
    ['rule "A" on turn { for ⟦"Straight"⟧ {} }', 'no such tile lies on the board'],
    ['board { tile "Straight" at 2, 2; tile "Straight" at 3, 3 }; rule "A" on turn { for ⟦"Straight"⟧ {} }', 'several such tiles'],
    ['board { tile ⟦"Flag"⟧ at 2, 2; tile "Straight" at 3, 3 turned ⟦45⟧ }', 'Give it a value and roads', '90, 180 or 270'],
    ['board { blocked 2, 2; ⟦tile "Straight"⟧ at 2, 2; ⟦tile "Straight"⟧ at 0, 1 }', 'already taken', 'start edge'],
    ['piece P starts at ⟦Bern⟧', 'row and column'],
    ['rule "A" on turn { gain 1 ⟦point⟧; ⟦go to "Out"⟧ }', 'score: points + bonus', '`for "Out" { go there }`'],
  ])('in a race: %s', finds('error', smallGames.race));

  test('a variant cannot remove what is still used', () =>
    finds('error', '')('variant "V" of "./fuel.rules"\nremove ⟦counter fuel⟧', 'still used by rule "Burn"'));
});

// prettier-ignore
test.each([
  ['fuel += 1', 'gain 1 fuel'],
  ['fuel = fuel * 2', 'set fuel to fuel * 2'],
  ['give 100 to the leader', 'pay 100 to the leader'],
  ['steal 2 fuel from a rival', 'collect 2 fuel from a rival'],
  ['pay 5 to every rival', 'pay 5 to each rival'],
  ['pay 5 to leader', 'pay 5 to the leader'],
  ['skip a turn', 'miss 1 turn'],
  ['gain 5 if fuel > 2', 'if fuel > 2 { gain 5 }'],
  ['everyone gains 100', 'for everyone { gain 100 }'],
  ['for all { win }', 'for everyone { win }'],
  ['for all cities { release }', 'for each city { release }'],
  ['for a city where not owned { claim }', 'for a city if not owned { claim }'],
  ["if the leader's money > 5 { win }", 'if money of the leader > 5 { win }'],
  ['gain d6 * 100', 'gain roll 6 * 100'],
  ['gain -2 fuel', 'lose 2 fuel'],
  ['gain fuel', 'gain 1 fuel'],
  ['lose all fuel', 'set fuel to 0'],
  ['pay half your money', 'lose money / 2 money'],
  ['the leader wins', 'for the leader { win }'],
  ['if round % 3 = 0 { win }', 'if round mod 3 = 0 { win }'],
  ['if not round between 2 and 4 { win }', 'if not (round >= 2 and round <= 4) { win }'],
])('the guess `%s` is mended to `%s`', async (guess, right) => {
  const text = haulage + fuel + turn(guess);
  const { diagnostics: [{ start, end, fix }, ...more] } = await compile(text);
  expect([text.slice(0, start) + fix + text.slice(end), more]).toEqual([haulage + fuel + turn(right), []]);
  expect((await compile(haulage + fuel + turn(right))).diagnostics).toEqual([]);
});

// prettier-ignore
test.each([
  [turn('if fuel > 1 ⟦then⟧ gain 5'), 'between { and }'],
  [turn('if ⟦fuel > 1 then⟧ { gain 5 }'), 'Write `fuel > 1`'],
  [turn('⟦when fuel = 0⟧ { miss 1 turn }'), '`if money < 0'],
  [turn('⟦while fuel > 0⟧ { lose 1 fuel }'), 'no open loops'],
  [turn('for ⟦each contract⟧ {}'), '`displayed`, `held` or `loaded`'],
  ['rule "A" ⟦when delivery⟧ { win }', 'Write `on delivery`'],
  ['action "A" ⟦once per game⟧ { win }', 'Write `once a game`'],
  [turn('if fuel > 1 ⟦&⟧& load { win }'), '`and` and `or`'],
  [turn('if ⟦!owned⟧ { claim }'), 'Write `not owned`'],
  [turn('if ⟦at Bern⟧ { win }'), '`away from Bern = 0`'],
  [turn('if ⟦the owner = me⟧ { win }'), 'by their seats'],
  [turn('⟦pay 5 to the richest⟧'), 'Write `pay 5 to the leader`'],
  [turn('⟦gain 5 for each contract⟧'), 'multiply'],
  [turn('for ⟦each place⟧ {}'), 'which kind of place'],
  ['rule "A" ⟦on round end⟧ {}', 'Write `on round`'],
  [turn('for ⟦the player with the most load⟧ { win }'), '`for everyone if load = most load { … }`'],
  [turn('⟦pay 5 to the player with the fewest contracts⟧'), '`for everyone if contracts = least contracts { … }`'],
  [turn('⟦everyone wins⟧'), '`teams: 1`'],
  [turn('for the last { ⟦eliminate⟧ }'), '`miss 10000 turns`'],
  [turn('for a rival { may ⟦pay 2 fuel to me⟧ {} }'), '`may pay 2 fuel { for me { gain 2 fuel } }`'],
  ['rule "A" ⟦subtracts 1 from dice if load > 6⟧', 'Write `adds -1 to dice if load > 6`'],
  ['rule "A" ⟦subtracts age + 5 from payout⟧', 'Write `adds -(age + 5) to payout`'],
  ['rule "A" ⟦doubles payout if load > 6⟧', 'add the difference'],
  ['rule "A" ⟦forbids load, delivery if fuel = 0⟧', 'a rule for each'],
  ['rule "A" ⟦on load or delivery⟧ { win }', 'a rule for each'],
  ['rule "A" forbids ⟦buy⟧ trailer if fuel = 0', 'A rule forbids drive, pass'],
  ['rule "A" forbids ⟦bidding⟧', 'A rule forbids drive, pass'],
  ['rule "A" on ⟦buy⟧ trailer { win }', 'A rule runs on setup'],
  ['kind alpine: Graz, ⟦Bern - Brenner⟧', 'road Bern - Brenner'],
  [turn('⟦collect 50 from the rival⟧'), 'from their side'],
  [turn('⟦give this card to a rival⟧'), 'give it to a rival'],
  [turn('if ⟦count city > 3⟧ { win }'), 'add them up in a counter'],
  [turn('if ⟦delivered this turn > 0⟧ { win }'), 'resets each turn'],
  [turn('gain ⟦die_sides⟧'), 'is a setting'],
  ['rule "A" ⟦forbids finish if fuel = 0⟧', 'forbids place at start_finish'],
  ['settings { ⟦score⟧: money }', 'outside the settings'],
  ['⟦var⟧ heat = 0', 'counter fuel starts'],
])('the guess %s is answered with the right form', finds('error', haulage + fuel));

// prettier-ignore
describe('warnings', () => {
  test.each([
    ['board { ⟦city Linz⟧ }', 'Nothing reaches Linz'],
    ['board { ⟦city Linz⟧; road Linz -> Graz }', 'Nothing reaches Linz'],
    ['board { ⟦city Linz⟧; city Wels; road Linz - Wels }', 'Linz and the 1 place joined to it'],
    ['board { ⟦junction Pit⟧; road Graz -> Pit: 2 }', 'one-way dead end at Pit'],
    ['board { ⟦city Linz⟧; city Wels; road Linz - Wels; road Graz -> Linz }', 'one-way dead end'],
    [contract('goods 1 pays 900 bids ⟦1 2 2 4 5⟧'), 'do not rise'],
    [contract('goods 1 pays 4 bids ⟦1 2 3 4 5⟧'), 'more than the payout'],
    ['deck contracts { bids: 1% 2% 3% 4% 5%; round to 100; ⟦contract Graz -> Bern⟧ goods 1 pays 900 }', 'do not rise: 0 0 0 0 0'],
    ['deck trailers { trailer carries 1 costs 5 sells ⟦6⟧ }', 'sells for more'],
    ['rule "A" on load at ⟦Brenner⟧ { gain 1 }', 'never runs'],
    ['⟦counter a⟧; ⟦counter b⟧; rule "A" on turn { gain a b }', 'Nothing changes a', 'Nothing reads b'],
    ['⟦kind port⟧', 'Nothing is of the kind port'],
    ['deck ⟦gear⟧ { card "A" now {} }', 'Nobody ever gets'],
    ['kind pass: Brenner; rule "A" forbids load at any ⟦pass⟧', 'never runs'],
    ['settings { public_contracts: 0 }; ⟦rule "A"⟧ on auction {}', 'never runs'],
    ['action "A" if ⟦1 > 2⟧ {}', 'never holds'],
    ['rule "A" on turn { drive up to ⟦30⟧; ⟦for a partner⟧ {} }', 'counts as 20', 'nobody has a partner'],
    ['settings { ⟦usual_ending⟧: no }', 'can never end'],
    ['settings { ⟦teams⟧: 2 }', 'With 3 or 5 players'],
    ['let ⟦dice⟧ = 1', 'does not change the setting'],
    ['rule "A" on stop { ⟦pay 5 to the owner⟧ }', 'nothing says `claim`'],
    ['counter bid; rule "A" on turn { ask bid from 0 to 5; ⟦reveal bid⟧; pay bid money }', 'reveals nothing'],
    ['counter token starts 1; action "A" costs ⟦2 token⟧ { win }; action "B" costs 1 token { win }', 'never more than 1 token'],
    ['counter token max 2; action "A" costs ⟦3 token⟧ { win }; action "B" { gain 1 token }', 'Raise its `max`'],
    ['rule "A" forbids auction; ⟦rule "B"⟧ on auction { win }', 'forbids every auction'],
    ['settings { ⟦private_contracts⟧: 0; public_contracts: 0 }', 'No contract ever'],
  ])('%s', finds('warning', haulage));

  test.each([
    ['⟦deck events⟧ { event "A" now { gain 1 } }', 'no event space'],
    ['deck events { event "A" now { gain 1 } }; rule "A" on turn { draw event }'],
  ])('with no event space: %s', finds('warning', haulage.replace('!', '.')));

  test('a rule at a tile that the game lacks', () =>
    finds('warning', smallGames.race)('rule "A" on pass at any ⟦gravel⟧ {}; rule "B" on pass at any paved {}', 'no gravel tile'));

  test.each([
    ['haulage', 'settings { truck_capacity: 1; starting_money: 0 }\ndeck trailers { trailer carries 1 costs 5 sells 1 }', 'nobody can afford one'],
    ['race', 'deck tiles { remove 1x start_finish; tile "B" value 1 { paved N-E } }', 'none for a Finish'],
    ['race', 'settings { max_gas: 1; gas_per_tile: 2 }', 'no car can move'],
    ['race', 'settings { max_speed: 1 }', 'too low to enter a Finish'],
    ['race', 'deck tiles { remove tile "Straight"; 8x monument "M" size 1 x 1 value 1 }', 'no road tiles'],
    ['race', `board { ${Array.from({ length: 13 }, (_, column) => `blocked ${3 + (column % 2)}, ${column}`).join('; ')} }`, 'close the course'],
  ])('a %s game that can never end: %s', (engine, lines, words) => finds('warning', '')(`⟦variant "V"⟧ of "${engine}.rules"\n${lines}`, words));

  test('a game with no auctions can never end', () =>
    finds('warning', '')('⟦variant "V"⟧ of "./haulage.rules"\nrule "Closed" forbids auction', 'auctions are forbidden'));

  test('a one-way board can never end', () =>
    finds('warning', '')(
      `⟦game "A"⟧ plays haulage\nboard { ⟦city A⟧; ⟦city B⟧; road A -> B }\ndeck contracts { 42x contract A -> B goods 1 ${priced} }`,
      'can never end', 'Nothing reaches A', 'dead end at B',
    ));
});

test('a destination that cannot be reached is an error', async () => {
  const { diagnostics } = await compile(`${haulage}board { city Linz; road Linz -> Bern }
    deck contracts { contract Bern -> Linz goods 1 ${priced}; contract Linz -> Bern goods 1 ${priced} }`);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { line: 5, column: 39, message: expect.stringContaining('Linz cannot be reached from Bern') },
  ]);
});

test('one run finds faults of every stage, and one slip is one error', () =>
  finds('error', '')(
    `game "A" plays ⟦haulge⟧
    settings { dice: ⟦9⟧ }
    board { city Bern at ⟦north⟧; city Graz; road ⟦Bren⟧ - Graz }
    deck contracts { 42x contract Bern -> Graz goods 1 pays ⟦5.000⟧ bids 1 2 3 4 5 }
    let toll = ⟦*⟧
    rule "A" on turn { pay toll; ⟦gian 1⟧; pay ⟦)⟧; pay ⟦steps⟧ }`,
    ...['haulage', 'dice', 'a number', 'Bern', '5000', 'a number', 'gain', 'a number', 'no meaning'],
  ));

describe('a diagnostic as text', () => {
  const shown = async (line) =>
    (await compile(`\ufeff${haulage}${line}`, { file: 'a.rules' })).diagnostics.map(formatDiagnostic);

  test('has the place, the sentence, the line and carets', async () => {
    expect(await shown('board {\troad Bren - Graz }')).toEqual([
      'a.rules:4:14: error: No city or junction is called Bren. Did you mean Bern?\n' +
        '  board { road Bren - Graz }\n' +
        '               ^^^^',
    ]);
  });

  test('counts columns in characters, and sets carets by their width', async () => {
    const [text] = await shown('rule "東京🚚" on turn { wine }');
    expect(text).toMatch(/^a\.rules:4:22:/);
    expect(text.split('\n')[2]).toBe(`${' '.repeat(26)}^^^^`);
  });

  test('shows only part of a long line, and no control code', async () => {
    const [text] = await shown(`${' '.repeat(5000)}\x1b[2J${' '.repeat(5000)}`);
    expect(text.length).toBeLessThan(600);
    expect(text).not.toContain('\x1b');
  });
});

test.each([
  'board { road Bren - Graz }',
  'board { junction Sankt Gallen; road "Sankt Gallen" - Bern }',
  'settings { starting_mony: 1; players: 4..2; moving: requird }',
  'deck trailer { 2 trailer carries 1 costs 1 sells 1 }',
  'rule "A" on trun { pay 2 x money }',
])('the fixes of %s mend it', async (line) => {
  let text = haulage + line;
  const { diagnostics } = await compile(text);
  for (const { start, end, fix } of diagnostics.toReversed()) text = text.slice(0, start) + fix + text.slice(end);
  expect(diagnostics).not.toEqual([]);
  expect((await compile(text)).diagnostics).toEqual([]);
});
