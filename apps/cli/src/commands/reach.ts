import { limits } from '@roadbook/ruleset';
import type { Command } from 'commander';
import { example, setFlag, wholeNumber } from '../flags';

/** A comma inside quotes belongs to the name. */
const spaceList = (text: string, before: string[] = []) => [
  ...before,
  ...(text.match(/(["“„][^"“”]*["“”]|[^,])+/g) ?? []),
];

export function reachCommand(program: Command): void {
  program
    .command('reach')
    .argument('<rules>', "a file, or a shipped game's name")
    .description('List where an empty truck may stop with exactly one die value.')
    .requiredOption('--from <space>', 'where the truck stands: a place, or a space such as Bern~Milan~2')
    .requiredOption('--steps <count>', 'the die value; a 6 is six steps', wholeNumber(1, limits.dieSides))
    .option('--blocked <spaces>', 'spaces with a marker, as A,B', spaceList)
    .option('--full <spaces>', 'spaces with no room, as A,B', spaceList)
    .addOption(setFlag())
    .option('--json', 'print JSON')
    .addHelpText('after', example('reach auf-achse --from Bern --steps 4 --blocked Bern~Milan~2'))
    .action(async (rules, flags) => (await import('../playtest/reach')).showReach(rules, flags));
}
