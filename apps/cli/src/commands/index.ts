import type { Command } from 'commander';
import { check } from './check';
import { compile } from './compile';
import { embedCommand } from './embed';
import { exportCommand } from './export';
import { importCommand } from './import';
import { compare, playtest, sweep } from './playtest';
import { printCommand } from './print';
import { reach } from './reach';
import { replay } from './replay';

/** Each declares its flags, and loads what it needs only when it runs, so that the command starts quickly. */
// prettier-ignore
export const commands: ((program: Command) => void)[] = [
  check,
  compile,
  reach,
  playtest,
  compare,
  sweep,
  replay,
  importCommand,
  exportCommand,
  printCommand,
  embedCommand,
];
