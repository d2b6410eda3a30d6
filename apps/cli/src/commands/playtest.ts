import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { commaList, example, setFlag, wholeNumber } from '../flags';

const actions = () => import('../playtest/actions');

const withPlayFlags = (command: Command) =>
  command
    .option(
      '--bots <names>',
      'random, greedy or search; or one for each player, rotated through the seats (default: greedy)',
      commaList,
    )
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--threads <count>', 'how many cores to use', wholeNumber(1, 256), availableParallelism())
    .option('--json', 'print JSON');

const [gameCount, playerCount] = [wholeNumber(1, 10_000_000), wholeNumber(1, 8)];

const withBotFlags = (command: Command) =>
  withPlayFlags(
    command
      .option('--games <count>', 'how many games to play', gameCount, 1000)
      .option('--players <count>', 'how many play (default: 4, or the nearest that the game takes)', playerCount),
  )
    .option('--html <file>', 'also write the report as a page with charts')
    .option('--records <dir>', 'save a typical game, the oddest ones and one for each flaw there');

export function playtestCommand(program: Command): void {
  withBotFlags(program.command('playtest').argument('<rules>', "a file, or a shipped game's name"))
    .description('Have bots play a game many times, and report what a designer wants to know.')
    .option('--strategies', 'also try always and never taking each option, and how much skill counts')
    .addOption(setFlag())
    .addHelpText(
      'after',
      example('playtest auf-achse --games 2000 --html report.html', 'playtest halfway --bots greedy,random'),
    )
    .action(async (rules, _, command) => (await actions()).playtest(rules, command));
}

export function compareCommand(program: Command): void {
  withBotFlags(
    program.command('compare').argument('<before>', "a file, or a shipped game's name").argument('<after>', 'another'),
  )
    .description('Playtest two games on the same seeds: what changed, and is it more than noise?')
    .addOption(setFlag('change a setting or a `let` in both; may be repeated'))
    .addHelpText('after', example('compare halfway halfway-balanced --players 6'))
    .action(async (first, second, _, command) => (await actions()).compare([first, second], command));
}

export function sweepCommand(program: Command): void {
  withBotFlags(program.command('sweep').argument('<rules>', "a file, or a shipped game's name"))
    .description('Playtest a game once for each value of a setting or a `let`.')
    .addOption(
      setFlag('the values to try, as NAME=A,B,C; repeat it with single values to change more').makeOptionMandatory(),
    )
    .addHelpText('after', example('sweep auf-achse --set starting_money=2000,5000,8000'))
    .action(async (rules, _, command) => (await actions()).sweep(rules, command));
}

export function balanceCommand(program: Command): void {
  const vary = setFlag(
    'a setting or a `let` that may change, as NAME=0..8000 or NAME=A,B,C; may be repeated',
    '--vary <name=values>',
  );
  withPlayFlags(
    program
      .command('balance')
      .argument('<rules>', "a file, or a shipped game's name")
      .addOption(vary.makeOptionMandatory())
      .requiredOption(
        '--want <wish>',
        'fair, or a measure with a range, as rounds=8..16; may be repeated',
        (wish, before: string[] = []) => [...before, wish],
      )
      .option(
        '--players <counts>',
        'one number or a list; the wishes must hold for each (default: as playtest)',
        (text) => [...new Set(commaList(text).map(playerCount))],
      )
      .option(
        '--games <count>',
        'the most games to play (default: 60,000 and up, by the size of the search)',
        gameCount,
      )
      .option('--out <file>', 'write the answer as a variant'),
  )
    .description('Search for the values nearest to yours that make a game fair, or as long as you want it.')
    .addOption(setFlag())
    .addHelpText(
      'after',
      example('balance night-freight --vary nights=8..20 --want minutes=30..45 --out shorter.rules'),
    )
    .action(async (rules, _, command) => (await import('../playtest/balance')).balance(rules, command));
}
