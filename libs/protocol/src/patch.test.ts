import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch } from './patch';

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, '', 'a'),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length', 'constructor', '__proto__'), tie('json'), {
      noNullPrototype: true,
    }),
  ),
}));

test('a patch turns any JSON into any other, through the wire, and leaves the first alone', () => {
  const property = fc.property(json, json, (before, after) => {
    const original = structuredClone(before);
    const patch = makePatch(before, after);
    expect(patch === undefined ? before : applyPatch(before, JSON.parse(JSON.stringify(patch)))).toEqual(after);
    expect(before).toEqual(original);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('equal values need no patch', () => {
  expect(makePatch({ a: [1, { b: null }] }, { a: [1, { b: null }] })).toBeUndefined();
});

test('a patch names only what changed', () => {
  const before = { players: [{ money: 5 }, { money: 7 }], laid: [[1], [3], [4]], auction: null };
  const after = { players: [{ money: 5 }, { money: 2 }], laid: [[1], [2], [3], [4]], auction: { bid: 0 } };
  expect(JSON.stringify(makePatch(before, after))).toBe(
    '{"players":{"1":{"money":2}},"laid":[1,0,[[2]]],"auction":[{"bid":0}]}',
  );
});
