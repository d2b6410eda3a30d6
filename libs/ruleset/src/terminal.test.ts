import { expect, test } from 'vitest';
import { printable, widthOf } from './terminal';

test('what would steer a terminal is replaced', () => {
  expect(printable('\ufeffa\tb\x1b[2J\n\u2028\u202e\ud800🚚')).toBe('a b\ufffd[2J\ufffd\ufffd\ufffd\ufffd🚚');
});

test('text is measured in cells', () => {
  expect(['Zu\u0308rich', '東京', 'とうきょう', '서울', 'Ａ', '🚚', '𝐀'].map((text) => widthOf(text))).toEqual([
    6, 4, 10, 4, 2, 2, 1,
  ]);
  expect(['🇩🇪', '👍🏽', '👨‍👩‍👧', '❤️', '￥'].map((text) => widthOf(text))).toEqual([2, 2, 2, 2, 2]);
});
