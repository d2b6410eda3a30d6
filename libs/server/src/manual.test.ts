import { requestSchema } from '@roadbook/protocol/schema';
import { tableIn } from '@roadbook/testing';
import { expect, test } from 'vitest';
import { defaultLimits } from './options';

test('the manual gives every limit with its default', () => {
  expect(tableIn('docs/hosting.md', 'Limits').map(([name, value]) => [name, value])).toEqual(
    Object.entries(defaultLimits).map(([name, value]) => [`\`${name}\``, value.toLocaleString('en')]),
  );
});

test('the manual gives every request with its fields', () => {
  const told = tableIn('docs/protocol.md', 'Requests').map(([type, fields]) =>
    `${type} ${fields}`.match(/(?<=`)\w+\??/g).sort(),
  );
  const taken = requestSchema.options.map(({ shape }) =>
    Object.entries(shape)
      .filter(([name]) => name !== 'id')
      .map(([name, schema]) => (name === 'type' ? schema.value : name + (schema.type === 'optional' ? '?' : '')))
      .sort(),
  );
  expect(told.sort()).toEqual(taken.sort());
});
