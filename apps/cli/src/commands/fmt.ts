import type { Command } from 'commander';
import { example } from '../flags';

export function fmtCommand(program: Command): void {
  program
    .command('fmt')
    .description('Tidy rule files in place. Comments, meaning and encoding stay as they are.')
    .argument('<rules...>', "files, or shipped games' names")
    .option('--check', 'change nothing; name the files that are untidy, and exit with 1 if there are any')
    .addHelpText('after', example('fmt my-variant.rules'))
    .action(async (names: string[], { check }: { check?: boolean }) => {
      const { tidy } = await import('../tidy');
      for (const name of names) if (!(await tidy(name, check))) process.exitCode = 1;
    });
}
