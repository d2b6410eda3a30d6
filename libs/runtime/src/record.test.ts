/* The samples are frozen: each release must play them as the first did. A new format adds samples, and changes none. */
import { readdirSync, readFileSync } from 'node:fs';
import { InputError } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { shippedRuleset } from '@roadbook/shipped';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { revision, Rulebook } from '.';
import { openRecord, parsePosition, parseRecord, readRecord } from './record-file';

const sample = (name) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');
const open = async (file) => openRecord(await readRecord(file));

const released = readdirSync(new URL('../samples', import.meta.url)).flatMap(
  (file) => /^(.+)\.record-1\.json$/.exec(file)?.[1] ?? [],
);

describe.each(released)('the golden game of %s', (name) => {
  const text = sample(`${name}.record-1`);

  test('plays to its result, and is saved as it was but for the upgrade', async () => {
    const record = JSON.parse(text);
    expect(record.result).not.toBeNull();
    expect((await open(text)).record(record.players)).toEqual({
      ...record,
      ruleset: parseRuleset(record.ruleset),
      result: { ...record.result, ending: 'usual' },
    });
  });

  test('names no place, road or card that the shipped game has lost', async () => {
    const names = ({ board, contracts = [], events = [], trailers = [], tiles = [], rules }) => [
      ...[...(board.places ?? []), ...rules].map(({ name }) => name),
      ...(board.roads ?? []).map(({ name, from, to }) => `${name ?? ''} ${from} - ${to}`),
      ...[contracts, events, trailers, tiles].flat().map(({ id }) => id),
    ];
    expect(names(await shippedRuleset(name))).toEqual(expect.arrayContaining(names(JSON.parse(text).ruleset)));
  });
});

test.each(['auf-achse', 'halfway'])(
  'a position of %s from the first release plays on to the same end',
  async (name) => {
    const { ruleset, actions, result } = parseRecord(sample(`${name}.record-1`));
    const { after, position } = JSON.parse(sample(`${name}.position-1`));
    const start = (await Rulebook.open(ruleset)).resume(parsePosition(position, ruleset));
    expect(actions.slice(after).reduce((game, action) => game.apply(action), start).result).toEqual(result);
  },
);

describe('a record as people pass it on', () => {
  const text = sample('auf-achse.record-1');
  const record = JSON.parse(text);

  test.each([
    ['a BOM and CRLF', Buffer.from(`\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a field from a later version', JSON.stringify({ ...record, weather: 'fine' })],
  ])('reads the same with %s', async (_, file) => expect(await readRecord(file)).toEqual(parseRecord(record)));

  test.each([
    [text.slice(0, -99), 'cut short'],
    ['[]', 'lists no actions'],
    [{ ...record, format: 2 }, 'Update Roadbook'],
    [{ ...record, revision: revision + 1 }, 'Update Roadbook'],
    [{ ...record, actions: record.actions.with(9, 'fly') }, 'Action 10, "fly"'],
    [{ ...record, result: { ...record.result, rounds: 1 } }, 'do not lead to its result'],
    [{ ...record, players: [{ name: 'Alone' }] }, '2 to 6 players'],
    [' '.repeat(33 * 2 ** 20), '32 MB'],
    [{ ...record, actions: new Array(200_000).fill(1) }, 'This record is damaged'],
    [`{"actions": [${'{},'.repeat(500_000)}{}]}`, '1,000,000 values'],
  ])('is refused with the cause (%#)', (file, cause) => expect(open(file)).rejects.toThrow(cause));
});

const pathsIn = (json) =>
  typeof json === 'object' && json
    ? Object.keys(json).flatMap((key) => [[key], ...pathsIn(json[key]).map((path) => [key, ...path])])
    : [];

/** Copies of some JSON, each with one part changed. */
function damaged(json) {
  const values = fc.constantFrom(null, undefined, -1, 0, 1, 7, 2 ** 31, 1.5, '', 'Bern', true, [], {});
  return fc.tuple(fc.constantFrom(...pathsIn(json)), values).map(([path, value]) => {
    const copy = structuredClone(json);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return copy;
  });
}

/** Only opening may be refused, and both must happen often. */
async function playsOrIsRefused(arbitrary, begin) {
  const outcomes = { played: 0, refused: 0 };
  const property = fc.asyncProperty(arbitrary, async (json) => {
    let game = await begin(json).catch((error) => expect(error).toBeInstanceOf(InputError) && undefined);
    outcomes[game ? 'played' : 'refused']++;
    while (game?.deciding && game.length < 30) {
      game = game.apply(game.rulebook.think(game.view(game.deciding), { bot: 'greedy', seed: '' }));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(10);
}

describe.each(['auf-achse', 'halfway'])('with any one part damaged', (name) => {
  const record = JSON.parse(sample(`${name}.record-1`));

  test(`a record of ${name} plays or is refused`, () =>
    playsOrIsRefused(damaged({ ...record, actions: [], result: null }), open));

  test(`a position of ${name} plays or is refused`, async () => {
    const rulebook = await Rulebook.open(parseRuleset(record.ruleset));
    const { position } = JSON.parse(sample(`${name}.position-1`));
    await playsOrIsRefused(damaged(position), async (it) => rulebook.resume(parsePosition(it, rulebook.ruleset)));
  });
});

test('a position of a later format says to update', async () => {
  const rulebook = await Rulebook.open(await shippedRuleset('halfway'));
  const position = { ...rulebook.start({ players: 2, seed: '' }).position(), format: 99 };
  expect(() => rulebook.resume(parsePosition(position, rulebook.ruleset))).toThrow('Update Roadbook');
});
