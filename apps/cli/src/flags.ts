import { languages } from '@roadbook/words';
import { InvalidArgumentError, Option, type Command } from 'commander';

export const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

export const commaList = (text: string) => text.split(',').map((item) => item.trim());

export type Overrides = Record<string, string>;

export const setFlag = (help = 'change a setting or a `let`; may be repeated', flags = '--set <name=value>') =>
  new Option(flags, help).argParser((text, before: Overrides = {}) => {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (!name) throw new InvalidArgumentError('Write it as NAME=VALUE, such as starting_money=8000.');
    if (Object.keys(before).some((known) => known.toLowerCase() === name.trim().toLowerCase())) {
      throw new InvalidArgumentError(`${name.trim()} is set twice. Give each name once.`);
    }
    return { ...before, [name.trim()]: value.trim() };
  });

export const languageFlag = () =>
  new Option('--lang <language>', 'the language of cards and rules').choices(languages).default('en');

export const fontFlag = () => new Option('--font <file>', 'a TrueType or OpenType font, for letters that ours lacks');

/** Commander gives a flag whatever follows it, so `--html --json` would write a file called `--json`. */
export function refuseFlagsAsValues(command: Command, args: string[]): void {
  for (const [i, arg] of args.entries()) {
    if (arg === '--') return;
    const option = command.options.find(({ long, required }) => required && long === arg);
    if (option && /^(--|-[a-z]$)/i.test(args[i + 1] ?? '')) {
      command.error(`error: option '${option.flags}' needs a value, but ${args[i + 1]} follows it.`);
    }
  }
}

export const example = (...lines: string[]) => `\nExample:\n${lines.map((line) => `  roadbook ${line}`).join('\n')}`;
