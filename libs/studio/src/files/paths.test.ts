import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { relativePath, underOneRoot } from './paths';

test('under one root, each file lies where the first looks for it', () => {
  const names = ['main.rules', 'parts/a.rules', '../base.rules', '../../lib/b.rules'];
  const paths = underOneRoot(names);
  expect(paths.filter((path) => path.includes('..'))).toEqual([]);
  expect(names.map((name) => posix.join(posix.dirname(paths[0]), name))).toEqual(paths);
  expect(paths.map((path) => relativePath(paths[0], path))).toEqual(names);
});
