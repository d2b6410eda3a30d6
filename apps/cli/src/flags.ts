import { InvalidArgumentError, Option } from 'commander';

export const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

export const commaList = (text: string) => text.split(',').map((item) => item.trim());

export type Overrides = Record<string, string>;

export const setFlag = (help = 'change a setting or a `let`; may be repeated') =>
  new Option('--set <name=value>', help).argParser((text, before: Overrides = {}) => {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (!name) throw new InvalidArgumentError('Write it as NAME=VALUE, such as starting_money=8000.');
    return { ...before, [name.trim()]: value.trim() };
  });

export const example = (...lines: string[]) => `\nExample:\n${lines.map((line) => `  roadbook ${line}`).join('\n')}`;
