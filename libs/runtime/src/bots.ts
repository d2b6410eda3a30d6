import { Bot as BotInCore } from '@roadbook/core/shared';
import { InputError } from '@roadbook/ruleset';
import { bots, type Bot } from './types';

const MAX_THOUGHT = 1000;

export function botCode(bot: Bot): number {
  if (!bots.includes(bot)) throw new InputError(`No bot is called ${bot}. The bots are ${bots.join(', ')}.`);
  return BotInCore.indexOf(bot);
}

export function thoughtOf(thought = 1): number {
  if (thought > 0 && thought <= MAX_THOUGHT) return thought;
  throw new InputError(`The amount of thought must be above 0 and at most ${MAX_THOUGHT}, not ${thought}.`);
}
