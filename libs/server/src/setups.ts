import { Declined, type Fields } from '@roadbook/protocol';
import type { Ruleset } from '@roadbook/ruleset';
import type { Catalogue } from './catalogue';
import { keyOf, type Seat } from './room/entries';
import type { Account } from './workers/pool';

/** The rules, seats and timer that a client asks for, compiled and checked. */
export async function setupFor(catalogue: Catalogue, uploads: boolean, request: Fields<'configure'>, account: Account) {
  if ('text' in request.rules && !uploads) throw new Declined('turnedOff');
  const json = await catalogue.rulesFor(request, account);
  const ruleset = JSON.parse(json) as Ruleset;
  const { min, max } = ruleset.settings.players;
  const seats = Array.from(request.seats ?? Array<null>(max), (bot): Seat | null => (bot ? { name: '', bot } : null));
  if (seats.length < min || seats.length > max) {
    throw new Declined('badRules', `This game is for ${min} to ${max} players, not ${seats.length}.`);
  }
  const [hash, timer] = [keyOf(json), request.timer ?? null];
  const asked = keyOf(JSON.stringify([hash, seats, timer]));
  return { ruleset, stored: { hash, json }, setup: { rules: hash, seats, timer, asked } };
}
