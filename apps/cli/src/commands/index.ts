import type { Command } from 'commander';

/** Each declares its flags, and loads what it needs only when it runs, so that the command starts quickly. */
export const commands: ((program: Command) => void)[] = [];
