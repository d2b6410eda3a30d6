import { expect, test } from 'vitest';
import { Keyring } from './keyring';
import { socketUrl } from './transport';

const storageWith = (text) => ({ read: () => text, write: (_, given) => !!(text = given) });

test('what a released version stored is still read', () => {
  const frozen = '{"format":1,"name":"Ann","rooms":[{"server":"wss://a/play","room":"__proto__","token":"t"}]}';
  const keyring = new Keyring(storageWith(frozen));
  expect([keyring.name, keyring.token('wss://a/play', '__proto__')]).toEqual(['Ann', 't']);
  expect(keyring.token('wss://b/play', '__proto__')).toBeUndefined();
});

test("one tab's tokens are not lost when another writes", () => {
  const storage = storageWith(null);
  const [one, other] = [new Keyring(storage), new Keyring(storage)];
  one.keep('s', 'first', 'a');
  other.keep('s', 'second', 'b');
  one.name = 'Ann';
  expect(other.rooms('s').map(({ room }) => room)).toEqual(['second', 'first']);
});

test.each([
  ['damaged', storageWith('{"format":1,"rooms":7'), true],
  ['full', { read: () => null, write: () => false }, false],
  ['of a newer version', storageWith('{"format":2}'), false],
])('a seat is held while the page lives where storage is %s, and it is known whether it lasts', (_, storage, lasts) => {
  const keyring = new Keyring(storage);
  keyring.keep('s', 'room', 'token');
  expect([keyring.token('s', 'room'), keyring.isKept('s', 'room')]).toEqual(['token', lasts]);
});

test("a server's address keeps its path", () => {
  expect(socketUrl('https://example.org/games/play#x')).toBe('wss://example.org/games/play');
  expect(socketUrl('ws://example.org:81/a/play')).toBe('ws://example.org:81/a/play');
});
