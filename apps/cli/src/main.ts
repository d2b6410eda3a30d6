#!/usr/bin/env node
import { InputError } from '@roadbook/ruleset';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { commands } from './commands';
import { refuseFlagsAsValues } from './flags';
import { watchStdout } from './stdout';

const program = new Command('roadbook')
  .description("Write, playtest, print, embed and play route board games.\nRULES is a file, or a shipped game's name.")
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText('after', '\nExample:\n  roadbook playtest auf-achse --games 1000')
  .hook('preSubcommand', ({ args }, command) => refuseFlagsAsValues(command, args))
  .exitOverride();
for (const declare of commands) declare(program);

watchStdout();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
