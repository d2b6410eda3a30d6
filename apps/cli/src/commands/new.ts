import { basename } from 'node:path';
import { limits } from '@roadbook/ruleset';
import { InvalidArgumentError, type Command } from 'commander';
import { example } from '../flags';

export function newCommand(program: Command): void {
  program
    .command('new')
    .description('Write NAME.rules, a commented variant to start from. It never overwrites a file.')
    .argument('<name>', 'the name of the file, and of the variant', fileOf)
    .option('--from <game>', "a shipped game's name, or a file", 'auf-achse')
    .addHelpText('after', example('new night-shift', 'new long-race --from halfway'))
    .action(async (file: string, { from }: { from: string }) => {
      const [{ createFile }, { baseFrom, loadRules }, { starter }] = await Promise.all([
        import('../files'),
        import('../rules'),
        import('@roadbook/lang/editor'),
      ]);
      const text = starter(titleOf(file), baseFrom(file, from), await loadRules(from));
      createFile(file, text);
      console.log(file);
      console.error(`Edit it in the studio with: roadbook dev ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}`);
    });
}

function fileOf(name: string): string {
  const file = `${name.replace(/\.rules$/i, '')}.rules`;
  const title = titleOf(file);
  if (title !== '' && title.length <= limits.name && !/\p{Cc}/u.test(title)) return file;
  throw new InvalidArgumentError(`It must be a name of 1 to ${limits.name} characters, such as night-shift.`);
}

function titleOf(file: string): string {
  const words = basename(file).slice(0, -'.rules'.length).replace(/[-_]+/g, ' ').trim();
  return words.replace(/^./u, (first) => first.toUpperCase());
}
