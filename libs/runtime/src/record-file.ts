/* Reading a record that came from outside. An entry of its own, so that a page loads the schemas only when it must. */
import { InputError } from '@roadbook/ruleset';
import { parseRuleset, parseWith } from '@roadbook/ruleset/schema';
import * as z from 'zod/mini';
import { MAX_SEED_LENGTH } from './binding';
import { recordFormat, type GameRecord } from './record';
import { Rulebook, type Game } from './rulebook';
import { bots } from './types';

export { parsePosition } from './upgrade';

export const MAX_RECORD_BYTES = 32 * 1024 * 1024;
/** Parsed, a value takes many times the few bytes that it may have in the file. */
const MAX_RECORD_VALUES = 1_000_000;

const players = z.array(z.object({ name: z.string().check(z.maxLength(200)), bot: z.optional(z.enum(bots)) }));

export const parsePlayers = (json: unknown) => parseWith(players, json, 'list of players');

const record = z.object({
  format: z.literal(recordFormat),
  revision: z.int(),
  ruleset: z.unknown(),
  players,
  seed: z.string().check(z.maxLength(MAX_SEED_LENGTH)),
  actions: z.array(z.string().check(z.maxLength(4000))),
  result: z.nullable(
    z.object({
      winners: z.array(z.int()),
      seats: z.array(z.object({ player: z.int(), score: z.int(), team: z.optional(z.int()) })),
      rounds: z.int(),
      hitLimit: z.boolean(),
      ending: z.optional(z.enum(['usual', 'rule', 'limit'])),
      rule: z.optional(z.string()),
    }),
  ),
});

/** As `parseRecord`, or from a file's bytes. */
export async function readRecord(file: string | Uint8Array | object): Promise<GameRecord> {
  if (!(file instanceof Uint8Array)) return parseRecord(file as Parameters<typeof parseRecord>[0]);
  checkSize(file);
  return parseRecord((await import('@roadbook/ruleset/encoding')).decode(file).text);
}

/** From a file's text, or from JSON that is already parsed. Bytes are for `readRecord`. */
export function parseRecord(file: string | GameRecord | Record<string, unknown>): GameRecord {
  const json = typeof file === 'string' ? jsonOf(file) : file;
  const { format, actions } = (json ?? {}) as { format?: unknown; actions?: unknown };
  if (actions === undefined) throw new InputError('This is not the record of a game: it lists no actions.');
  if (typeof format === 'number' && format > recordFormat) {
    throw new InputError(`This record has format ${format}, and this Roadbook reads ${recordFormat}. Update Roadbook.`);
  }
  const parsed = parseWith(record, json, 'record');
  // The first release did not say how a game ended. Playing it again tells.
  const result = parsed.result && {
    ...parsed.result,
    ending: parsed.result.ending ?? (parsed.result.hitLimit ? 'limit' : 'usual'),
  };
  return { ...parsed, result, ruleset: parseRuleset(parsed.ruleset) };
}

function checkSize(file: string | Uint8Array): void {
  if (file.length > MAX_RECORD_BYTES)
    throw new InputError(`A record may have ${MAX_RECORD_BYTES / 2 ** 20} MB at most.`);
}

function jsonOf(text: string): unknown {
  checkSize(text);
  const marks = /[,[{]/g;
  for (let values = 0; marks.test(text); values++) {
    if (values === MAX_RECORD_VALUES)
      throw new InputError(`A record may hold ${MAX_RECORD_VALUES.toLocaleString('en')} values at most.`);
  }
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new InputError('This is not the record of a game: it is not JSON, or it is cut short.', { cause });
  }
}

/** Plays a record again, and holds it to its result. */
export async function openRecord(
  { ruleset, players, result, ...rest }: GameRecord,
  each?: (game: Game) => void,
): Promise<Game> {
  const rulebook = await Rulebook.open(ruleset);
  try {
    const game = rulebook.replay({ ...rest, players: players.length }, each);
    const summary = (of: GameRecord['result']) =>
      JSON.stringify(of && [of.winners, of.seats.map(({ player, score }) => [player, score]), of.rounds, of.hitLimit]);
    if (summary(game.result) !== summary(result))
      throw new InputError("The record's actions do not lead to its result.");
    return game;
  } catch (error) {
    rulebook.close();
    throw error;
  }
}
