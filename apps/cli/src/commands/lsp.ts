import { Option, type Command } from 'commander';
import { example } from '../flags';

export function lspCommand(program: Command): void {
  program
    .command('lsp')
    .description('Run a language server for rule files, on standard input and output.')
    // Editors add these of their own accord.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .addHelpText('after', example('lsp'))
    .action(async () => (await import('../lsp/server')).serve());
}
