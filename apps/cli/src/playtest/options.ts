/* What the commands that play games read alike. */
import { formatterIn } from '@roadbook/playtest';
import { bots, type Bot } from '@roadbook/runtime';
import type { Command } from 'commander';
import { commaList } from '../flags';

/** For messages. A game's figures need a formatter with its currency. */
export const english = await formatterIn('en');

/** The bots of `--bots`, which must suit each of these numbers of players. */
export function botsOf(command: Command, counts: number[] = []): Bot[] {
  const names = (command.opts<{ bots?: string[] }>().bots ?? ['greedy']).map((name) => name.toLowerCase() as Bot);
  const unknown = names.find((name) => !bots.includes(name));
  if (unknown !== undefined)
    command.error(`error: no bot is called '${unknown}'. The bots are ${english.list([...bots])}.`);
  const players = counts.find((count) => count !== names.length);
  if (names.length > 1 && players) {
    command.error(
      `error: --bots names ${names.length} bots for ${players} players. Name one bot, or one for each player.`,
    );
  }
  return names;
}

/** The values of `FLAG NAME=A,B,C`. */
export function listOf(flag: string, name: string, list: string, command: Command): string[] {
  // With a space after the commas between values, the others are free to group digits.
  const spaced = /,\s/.test(list);
  const values = spaced ? list.split(/,\s+/).map((value) => value.trim()) : commaList(list);
  const doubtful = /(?<!\d)[1-9]\d?,\d{3}(?!\d)|,0\d\d(?!\d)/;
  if (values.some((value) => /^$|^,|,$/.test(value)) || (!spaced && doubtful.test(list))) {
    command.error(
      `error: in ${flag} ${name}=${list}, it is not clear which commas stand between values. Write 5000, not 5,000; ` +
        `or put a space after each comma between values, as in ${flag} "${name}=50, 500, 5,000".`,
    );
  }
  return values;
}
