import { expect, test } from 'vitest';
import { Keyring } from './keyring';
import { socketUrl } from './link';

const shelfWith = (text) => ({ getItem: () => text, setItem: (_, given) => (text = given) });

test('what a released version stored is still read', () => {
  const frozen = '{"format":1,"name":"Ann","rooms":[{"server":"wss://a/play","room":"__proto__","token":"t"}]}';
  const keyring = new Keyring(() => shelfWith(frozen));
  expect([keyring.name, keyring.token('wss://a/play', '__proto__')]).toEqual(['Ann', 't']);
  expect(keyring.token('wss://b/play', '__proto__')).toBeUndefined();
});

test("one tab's tokens are not lost when another writes", () => {
  const shelf = shelfWith(null);
  const [one, other] = [new Keyring(() => shelf), new Keyring(() => shelf)];
  one.keep('s', 'first', 'a');
  other.keep('s', 'second', 'b');
  one.name = 'Ann';
  expect(other.rooms('s').map(({ room }) => room)).toEqual(['second', 'first']);
});

test.each([
  ['damaged', () => shelfWith('{"format":1,"rooms":7')],
  ['blocked', () => JSON.parse('no storage')],
  ['full', () => ({ getItem: () => '{"format":1,"name":"","rooms":[]}', setItem: () => JSON.parse('no room') })],
])('a seat is held for as long as the page lives where storage is %s', (_, shelf) => {
  const keyring = new Keyring(shelf);
  keyring.keep('s', 'room', 'token');
  expect(keyring.token('s', 'room')).toBe('token');
});

test("a server's address keeps its path", () => {
  expect(socketUrl('https://example.org/games/play#x')).toBe('wss://example.org/games/play');
  expect(socketUrl('ws://example.org:81/a/play')).toBe('ws://example.org:81/a/play');
});
