import { Refused } from '@roadbook/runtime';
import { Declined } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import type { OnlineWords } from './words';

/** A server's refusal as an error that a table shows in words. */
export function explained(error: unknown, words: OnlineWords): unknown {
  if (!(error instanceof Declined)) return error;
  if (error.code === 'illegal') return new Refused(error.reason as Refused['code'], '');
  return new InputError(error.code === 'origin' ? words.originRefused(location.origin) : words.refusal(error));
}
