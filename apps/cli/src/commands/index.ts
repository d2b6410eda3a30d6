import type { Command } from 'commander';
import { check } from './check';
import { compile } from './compile';
import { embedCommand } from './embed';
import { exportCommand } from './export';
import { importCommand } from './import';
import { printCommand } from './print';

/** Each declares its flags, and loads what it needs only when it runs, so that the command starts quickly. */
// prettier-ignore
export const commands: ((program: Command) => void)[] = [
  check,
  compile,
  importCommand,
  exportCommand,
  printCommand,
  embedCommand,
];
