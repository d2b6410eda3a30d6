import type { Diagnostic } from '@roadbook/lang';
import { InputError } from '@roadbook/ruleset';
import type { Command } from 'commander';
import { example, setFlag, type Overrides } from '../flags';

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('Report every error and warning in rule files.')
    .argument('<rules...>', "files, or shipped games' names")
    .addOption(setFlag())
    .option('--json', 'print {diagnostics: [{file, line, column, severity, message}]}')
    .addHelpText('after', example('check my-variant.rules'))
    .action(async (names: string[], { set, json }: { set?: Overrides; json?: boolean }) => {
      const { compileRules, showDiagnostics } = await import('../rules');
      const found = new Map<string, Pick<Diagnostic, 'file' | 'line' | 'column' | 'severity' | 'message'>>();
      // Two variants of one faulty base would report its faults twice.
      const isNews = ({ file, line, column, severity, message }: Omit<Diagnostic, 'start' | 'end' | 'excerpt'>) => {
        const entry = { file, line, column, severity, message };
        return found.size < found.set(JSON.stringify(entry), entry).size;
      };
      for (const name of names) {
        try {
          const { diagnostics } = await compileRules(name, set);
          const news = diagnostics.filter(isNews);
          if (json) continue;
          if (news.length > 0) console.log(`${await showDiagnostics(news, process.stdout)}\n`);
          console.error(`${name}: ${tally(diagnostics)}`);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          isNews({ file: name, line: 1, column: 1, severity: 'error', message: error.message });
          console.error(error.message);
        }
      }
      const diagnostics = [...found.values()];
      if (json) console.log(JSON.stringify({ diagnostics }, null, 2));
      if (diagnostics.some(({ severity }) => severity === 'error')) process.exitCode = 1;
    });
}

function tally(diagnostics: Diagnostic[]): string {
  const counts = ['error', 'warning'].flatMap((kind) => {
    const { length } = diagnostics.filter(({ severity }) => severity === kind);
    return length > 0 ? `${length} ${kind}${length > 1 ? 's' : ''}` : [];
  });
  return counts.join(', ') || 'no faults';
}
