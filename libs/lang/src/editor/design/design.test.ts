import { history, isolateHistory, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { shippedGames } from '@roadbook/shipped';
import { analyze } from '@roadbook/shipped/analyze';
import { shippedSource } from '@roadbook/shipped/sources';
import { examplesIn, readPage, smallGames } from '@roadbook/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Recipe, Refusal, spliced, writeBody } from '..';

const base = `${smallGames.haulage}board { junction "Old Mill" ! }
let toll = 200
kind quiet: "Old Mill", Bern
rule "Toll" on pass at Bern { pay toll }
deck events { event "Fog" now {}; 2x event "Fog" keep { gain 1 }; event "Sun" now {} }
`;
const read = (path) => ({ base })[path];
const variant = 'variant "V" of "./base"\n';

const lineOf = (design, group, name) =>
  design.lines(group).find(({ fields }) => name === fields.name || name === undefined);

async function edited(text, ...steps) {
  for (const step of steps) {
    const { design } = await analyze(text, { read });
    text = spliced(text, design.edits([step((group, name) => lineOf(design, group, name), design)].flat()));
  }
  return text;
}

const set = (group, name, fields) => (find) => ({ do: 'set', line: find(group, name), fields });
const remove = (group, name) => (find) => ({ do: 'remove', line: find(group, name) });
const mark = (name, kind, on) => (find) => ({ do: 'mark', line: find('place', name), kind, on });
const add = (kind, fields, deck) => () => ({ do: 'add', kind, fields, deck });
const look = (part, value) => ({ do: 'look', part, value });
const board = (...lines) => `board {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
const events = (line) => `deck events {\n  ${line}\n}\n`;

describe('an edit by hand', () => {
  // prettier-ignore
  test.each([
    [board('junction A # note'), set('place', 'A', { at: '1, 0' }), board('junction A at 1, 0 # note')],
    [board('junction A ! at 120,200'), set('place', 'A', { at: '-3, 4', mark: '' }), board('junction A at -3, 4')],
    [board('junction A at 1° N 2° E !'), set('place', 'A', { at: '3 S 7 E' }), board('junction A at 3 S 7 E !')],
    [board('city A', 'road A-Bern:  2  # long'), set('place', 'A', { name: 'New town' }), board('city "New town"', 'road "New town"-Bern:  2  # long')],
    [board('city A', 'road "R" A - Bern: 2 is quiet'), set('road', 'R', { name: '', arrow: '->', spaces: '' }), board('city A', 'road A -> Bern is quiet')],
    [board('city A; city B; city C # all'), remove('place', 'B'), board('city A; city C # all')],
    [board('# north', 'city A # old', 'city B', 'road A - B'), remove('place', 'A'), board('# north', 'city B')],
    [board('city A', '', 'road A - Bern'), add('city', { name: 'is', at: '1, 2' }), board('city A', 'city "is" at 1, 2', '', 'road A - Bern')],
    [board('city A is quiet at 1, 2'), mark('A', 'quiet', false), board('city A at 1, 2')],
    [`kind k: A, Bern\n${board('city A')}`, mark('A', 'k', false), `kind k: Bern\n${board('city A')}`],
    [`kind k: A\n${board('city A')}`, remove('place', 'A'), `kind k\n${board()}`],
    [`kind k\n${board('city A is k, quiet')}`, remove('kind', 'k'), board('city A is quiet')],
    [events('event "A" on delivery {} says "Hi"'), set('deck events', 'A', { count: '3', timing: 'keep', says: '' }), events('3x event "A" keep {}')],
    [events('event "A" now {\n    pay 1 # why\n    win\n  }'), set('deck events', 'A', { body: '{ pay 2; win }' }), events('event "A" now {\n    pay 2 # why\n    win\n  }')],
    ['rule "A" on turn {\n  pay 1 # why\n  win\n}\n', set('rule', 'A', { body: 'on turn { win }' }), '# why\nrule "A" on turn {\n  win\n}\n'],
    ['counter fuel max (min(3, 4)) starts 2\n', set('counter', 'fuel', { max: '', min: 'toll / 100' }), 'counter fuel starts 2 min (toll / 100)\n'],
    ['look { currency: £ }\n', () => [look('currency', 'gold coins'), look('theme', 'ships')], 'look { currency: "gold coins" }\n\nlook { theme: ships }\n'],
    [`${board('city A', 'city B')}names de { A: Ä; B: B }\n`, set('place', 'A', { name: 'C' }), `${board('city C', 'city B')}names de { B: B }\n`],
    ['settings { dice: 1 } # few\n', add('setting', { name: 'dice', value: '3' }), 'settings { dice: 3 } # few\n'],
    ['settings { dice: 1 }\n', add('setting', { name: 'display', value: '3' }), 'settings { dice: 1 }\n\nsettings {\n  display: 3\n}\n'],
  ])('changes only what it must of %j', async (before, change, after) => {
    expect(await edited(variant + before, change)).toBe(variant + after);
  });

  test("says a base's line again, and then edits that", async () => {
    const move = (name, at) => set('place', name, { at });
    expect(await edited(variant.trim(), move('Old Mill', '1, 0'), move('Bern', '2, 0'), move('Old Mill', '3, 0'))).toBe(
      `${variant}\n${board('remove junction "Old Mill"', 'junction "Old Mill" ! at 3, 0', 'remove city Bern', 'city Bern at 2, 0')}`,
    );
    expect(await edited(variant, set('deck events', 'Fog', { count: '3' }), set('let', 'toll', { value: '5' }))).toBe(
      `${variant}\n${events('remove event "Fog"\n  3x event "Fog" now {}\n  2x event "Fog" keep { gain 1 }')}\nlet toll = 5\n`,
    );
  });

  test('removes a rule that a variant has said again', async () => {
    const text = await edited(`${variant}rule "Toll" on turn { win }\n`, remove('rule', 'Toll'));
    expect((await analyze(text, { read })).ruleset.rules).toEqual([]);
  });

  test.each([
    ['taken', set('place', 'Old Mill', { name: 'bern' })],
    ['taken', add('counter', { name: 'toll' })],
    ['unreadable', set('let', 'toll', { value: '1 }' })],
    ['unreadable', set('deck contracts', undefined, { goods: '1 %' })],
  ])('is refused as %s', async (reason, change) => {
    await expect(edited(variant, change)).rejects.toMatchObject({ reason });
  });

  test('waits while the text cannot be read', async () => {
    expect((await analyze(`${variant}board {`, { read })).design).toBeUndefined();
    expect((await analyze('game "Blank" plays haulage')).design.lines('place')).toEqual([]);
  });
});

const sources = async () => [
  ...(await Promise.all(shippedGames.map(({ name }) => shippedSource(name)))),
  readPage('libs/lang/samples/every-form.rules'),
  readPage('libs/lang/samples/every-form-race.rules'),
];

const groupsOf = (design) => [
  ...design.decks.map(({ group }) => group),
  'place',
  'road',
  'let',
  'counter',
  'kind',
  'rule',
  'action',
  'piece',
];

test('every script is written back as the same rules', async () => {
  let scripts = 0;
  for (const text of await sources()) {
    const { design, ruleset } = await analyze(text);
    const lines = groupsOf(design).flatMap((group) => design.lines(group));
    const changes = lines
      .filter(({ kind, fields }) => /rule|action|event|card/.test(kind) && fields.body)
      .map((line) => {
        const afresh = (steps) => steps.map((step) => (step.row ? { ...step, text: undefined } : step));
        const read = design
          .scripts(line)
          .map((it) => ({ ...it, then: afresh(it.then), otherwise: afresh(it.otherwise) }));
        return { do: 'set', line, fields: { body: writeBody(read, ruleset.engine, line.group.startsWith('deck')) } };
      });
    scripts += changes.length;
    const after = await analyze(spliced(text, design.edits(changes.filter(({ line }) => line.own))));
    expect(after.ruleset).toEqual(ruleset);
  }
  expect(scripts).toBeGreaterThan(200);
});

test('every recipe fits a game that has none of its places', async () => {
  const games = {
    haulage: `${smallGames.haulage.replace(/\b(Bern|Graz)\b/g, '"$1 Süd"')}score: money + 1\n`,
    race: `${smallGames.race.replace(/table \d+ x \d+/, 'table 13 x 21')}`,
  };
  const page = readPage('docs/recipes.md');
  for (const { heading, text } of examplesIn('docs/recipes.md')) {
    const game = games[page.indexOf(text) > page.search(/^## .* race$/m) ? 'race' : 'haulage'];
    const recipe = new Recipe(text, (await analyze(game)).design);
    expect(recipe.added).toBe(false);
    const { diagnostics, design } = await analyze(await edited(game, () => recipe.changes(heading)));
    // More players need more cards, which the studio then asks for.
    const errors = diagnostics.filter(
      ({ severity, message }) => severity === 'error' && !/too few contracts/.test(message),
    );
    expect(errors, heading).toEqual([]);
    expect(new Recipe(text, design).added).toBe(/^(let|counter|rule) /m.test(text));
  }
});

describe('any edits by hand', () => {
  const names = fc.constantFrom(
    'Ash',
    'Sankt Pölten',
    'at',
    'is',
    'Any',
    '東京',
    'a "b" # c',
    "O'Neill }",
    'Road',
    '7',
  );
  const steps = fc.array(fc.record({ what: fc.nat(), group: fc.nat(), line: fc.nat(), n: fc.nat(8), name: names }), {
    minLength: 4,
  });
  const numbers = ['count', 'goods', 'costs', 'value', 'bonus', 'max'];

  /** A change, what it must leave in its line's fields, and whether it is sure to keep a sound game sound. */
  function changeOf(design, { what, group, line: index, n, name }) {
    const groups = groupsOf(design).filter((group) => design.lines(group)[0]);
    const lines = design.lines(groups[group % groups.length]);
    const line = lines[index % lines.length];
    const { kind, fields } = line;
    const setting = (fields, sound) => ({ line, change: { do: 'set', line, fields }, fields, sound });
    const kinds = design.lines('kind').map(({ fields }) => fields.name);
    const number = numbers.filter((field) => field in fields)[n % 2];
    switch (what % 6) {
      case 0:
        return { line, change: { do: 'remove', line } };
      case 1:
        return {
          change: {
            do: 'add',
            kind,
            deck: design.decks.find((it) => it.group === line.group)?.name,
            fields: { ...fields, name },
          },
        };
      case 2:
        if (fields.name) return setting({ name }, /city|junction|let|counter|kind|piece|rule/.test(kind));
        break;
      case 3:
        if (line.made?.constructor === Object && kinds[0])
          return {
            line,
            change: {
              do: 'mark',
              line,
              kind: kinds[n % kinds.length],
              on: !line.kinds.includes(kinds[n % kinds.length]),
            },
          };
    }
    if (kind === 'road') return setting({ spaces: ['', '. !', '3'][n % 3] }, true);
    if (line.group === 'place')
      return setting({ at: line.made?.at && 'x' in line.made.at ? `${n}, 5` : `4${n}.5 N 7 E` });
    if (kind === 'event' && n > 4) return setting({ says: n > 6 ? '' : name }, true);
    return setting(number ? { [number]: String(n + 2) } : {});
  }

  const isSubsequence = (some, all) => {
    let at = 0;
    return some.every((line) => (at = all.indexOf(line, at) + 1) > 0);
  };

  test('leave a text that compiles or says why, keep the other lines, and can be undone', async () => {
    const variants = ['auf-achse', 'night-freight', 'halfway-overdrive'].map(
      (name) => `variant "V" of "${name}" # mine`,
    );
    const texts = fc.constantFrom(...(await sources()), ...variants, ...variants, variant);
    const seen = { refused: 0, sound: 0, faulty: 0, inherited: 0 };
    const property = fc.asyncProperty(texts, fc.constantFrom('\n', '\r\n'), steps, async (source, lineEnd, steps) => {
      const first = source.replaceAll('\n', lineEnd);
      let state = EditorState.create({ doc: first, extensions: [history(), EditorState.lineSeparator.of('\n')] });
      let before = await analyze(first, { read });
      for (const step of steps) {
        const [text, { design }] = [state.doc.toString(), before];
        const { line, change, fields, sound } = changeOf(design, step);
        let edits;
        try {
          edits = design.edits([change]);
        } catch (error) {
          if (!(error instanceof Refusal) || error.reason === 'unreadable') throw error;
          seen.refused++;
          continue;
        }
        expect(edits.filter(({ file }) => file !== 'game.rules')).toEqual([]);
        const changes = edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text }));
        state = state.update({ changes, annotations: isolateHistory.of('full') }).state;
        const after = await analyze(state.doc.toString(), { read });

        const errors = after.diagnostics.filter(({ severity }) => severity === 'error');
        expect(after.design).toBeDefined();
        expect(!!after.ruleset).toBe(errors.length === 0);
        if (sound && before.ruleset) expect(errors).toEqual([]);
        const moved = fields?.name && line.group in { let: 1, counter: 1, kind: 1, rule: 1, action: 1, piece: 1 };
        const now =
          line && (moved ? lineOf(after.design, line.group, fields.name) : after.design.lines(line.group)[line.index]);
        if (fields && before.ruleset) expect(now.fields).toEqual({ ...line.fields, ...fields });
        if (change.do === 'mark' && after.ruleset) expect(now.kinds.includes(change.kind)).toBe(change.on);
        if (change.do === 'remove')
          expect(after.design.lines(line.group)).toHaveLength(design.lines(line.group).length - 1);

        // Besides the line itself, an edit may touch those that name it, the kinds' lists and the translations.
        const named = (change.do === 'remove' || fields?.name) && line.fields.name?.replace(/"/g, '\\"').toLowerCase();
        const spans = [line, ...design.lines('kind')].flatMap((it) => (it?.own ? it.span : []));
        for (const { 0: block, index } of text.matchAll(/^names .*\{[^}]*\}/gm))
          spans.push({ start: index, end: index + block.length });
        let offset = 0;
        const untouched = text.split(/(?<=\n)/).filter((written) => {
          const [start, end] = [offset, (offset += written.length)];
          const touched = spans.some((span) => span.start < end && span.end >= start);
          return written.endsWith('\n') && !touched && !(named && written.toLowerCase().includes(named));
        });
        expect(isSubsequence(untouched, state.doc.toString().split(/(?<=\n)/))).toBe(true);
        seen[after.ruleset ? 'sound' : 'faulty']++;
        seen.inherited += +(line?.own === false);
        before = after;
      }
      while (undo({ state, dispatch: (transaction) => (state = transaction.state) }));
      expect(state.doc.toString()).toBe(first);
    });
    await fc.assert(property, { seed: 17, numRuns: Number(process.env.EDITS ?? 20), endOnFailure: true });
    for (const count of Object.values(seen)) expect(count).toBeGreaterThan(0);
  });
});
