import type { Command } from 'commander';
import { check } from './check';
import { compile } from './compile';

/** Each declares its flags, and loads what it needs only when it runs, so that the command starts quickly. */
// prettier-ignore
export const commands: ((program: Command) => void)[] = [
  check,
  compile,
];
