import { messageLimits } from '@roadbook/protocol';

/** What a table calls a seat that has no name, in each language. */
const defaultName = /^(bot|player|spieler) ?\d$/;

const folded = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .toLowerCase();

/** The name, with a number after it if it could be taken for another seat's. */
export function distinctName(wanted: string, others: string[]): string {
  const taken = new Set(others.map(folded));
  let name = wanted;
  for (let n = 2; name && (taken.has(folded(name)) || defaultName.test(folded(name))); n++) {
    name = `${[...wanted].slice(0, messageLimits.name - 4).join('')} (${n})`;
  }
  return name;
}
