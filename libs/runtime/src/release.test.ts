/* Whatever the first release compiled, played and saved means the same today. */
import { compile } from '@roadbook/shipped/compile';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { digestOf, released, releasedNames } from '@roadbook/testing/release';
import { describe, expect, test } from 'vitest';
import { Rulebook } from '.';
import { openRecord, parsePosition, parseRecord } from './record-file';

/** Plays on from the step `from`, and gives each later step as the samples have it. */
function stepsAfter(game, actions, from) {
  return actions.slice(from).map((action) => {
    game = game.apply(action);
    return { events: game.events(1), legal: digestOf(game.actions()), final: !game.undone };
  });
}

describe.each(releasedNames)('%s', (name) => {
  const { text, ruleset, games } = released(name);

  test('compiles to the same game, but for the corrected Finish', async () => {
    const { changes, ...today } = (await compile(text)).ruleset;
    const { changes: before, ...stored } = parseRuleset(ruleset);
    if (today.engine === 'race') today.settings.early_finish = true;
    expect(today).toEqual(stored);
    expect(changes).toEqual(before);
  });

  test('every event and every legal action of its games is the same at revision 1', async () => {
    for (const rules of [parseRuleset(ruleset), (await compile(text)).ruleset]) {
      const rulebook = await Rulebook.open(rules);
      for (const { record, steps } of games) {
        const game = rulebook.start({ players: record.players.length, seed: record.seed, revision: 1 });
        expect(game.events(1)).toEqual(steps[0].events);
        expect(stepsAfter(game, record.actions, 0)).toEqual(steps.slice(1));
      }
    }
  });

  test('its records open, and are saved so that they open again', async () => {
    for (const { record } of games) {
      const saved = (await openRecord(parseRecord({ ...record, ruleset }))).record(record.players);
      expect(saved).toMatchObject({ ...record, ruleset: parseRuleset(ruleset) });
      expect((await openRecord(parseRecord(saved))).result).toMatchObject(record.result);
    }
  });

  test('its positions play on in the same way', async () => {
    const rulebook = await Rulebook.open(parseRuleset(ruleset));
    for (const { record, steps, positions } of games) {
      for (const { after, position } of positions) {
        const game = rulebook.resume(parsePosition(position, rulebook.ruleset));
        expect(digestOf(game.actions())).toBe(steps[after].legal);
        const next = record.actions.slice(0, after + 40);
        expect(stepsAfter(game, next, after)).toEqual(steps.slice(after + 1, after + 41));
      }
    }
  });
});

test('some of the positions wait in the middle of a rule, and some of a card', () => {
  const scripts = releasedNames.flatMap((name) =>
    released(name).games.flatMap(({ positions }) => positions.flatMap(({ position }) => position.script ?? [])),
  );
  expect(new Set(scripts.map(({ trigger }) => trigger))).toEqual(
    new Set([null, 'turn', 'drive', 'pass', 'delivery', 'place', 'cover']),
  );
});
