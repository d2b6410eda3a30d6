import type { Command } from 'commander';
import { checkCommand } from './check';
import { compileCommand } from './compile';
import { devCommand } from './dev';
import { embedCommand } from './embed';
import { exportCommand } from './export';
import { fmtCommand } from './fmt';
import { importCommand } from './import';
import { lspCommand } from './lsp';
import { newCommand } from './new';
import { balanceCommand, compareCommand, playtestCommand, sweepCommand } from './playtest';
import { picturesCommand } from './pictures';
import { printCommand } from './print';
import { reachCommand } from './reach';
import { replayCommand } from './replay';
import { backup, serve } from './serve';

/** Each declares its flags, and loads what it needs only when it runs, so that the command starts quickly. */
// prettier-ignore
export const commands: ((program: Command) => void)[] = [
  newCommand,
  checkCommand,
  compileCommand,
  fmtCommand,
  serve,
  backup,
  reachCommand,
  playtestCommand,
  compareCommand,
  sweepCommand,
  balanceCommand,
  replayCommand,
  devCommand,
  importCommand,
  exportCommand,
  printCommand,
  picturesCommand,
  embedCommand,
  lspCommand,
];
