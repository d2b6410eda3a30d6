import { writeName } from '@roadbook/lang';
import type { Ruleset } from '@roadbook/ruleset';
import { words } from '../words';

export type Addition = keyof typeof words.additions;

/** A line of each kind to start from. Each is valid as it stands, since it is made of the game's own places and cards. */
export function snippetsFor(ruleset: Ruleset): Partial<Record<Addition, string>> {
  // Tab steps from field to field. One that stands twice is typed once.
  let fields = 0;
  const field = (text: string | number) => `\${${++fields}:${String(text).replace(/[{}]/g, '\\$&')}}`;
  const taken = JSON.stringify(ruleset).toLowerCase();
  const fresh = (name: string) => {
    let number = 1;
    const numbered = () => (number > 1 ? `${name} ${number}` : name);
    while (taken.includes(`"${numbered().toLowerCase()}"`)) number++;
    return numbered();
  };
  const title = (kind: keyof typeof words.placeholders) => `"${field(fresh(words.placeholders[kind]))}"`;
  const setting = 'settings { ${} }';

  if (ruleset.engine === 'race') {
    const { rows, blocked } = ruleset.board;
    const free = Array.from({ length: ruleset.board.columns }, (_, column) => column).find(
      (column) => !blocked.some((cell) => cell.row === rows >> 1 && cell.column === column),
    );
    return {
      setting,
      obstacle: `board { blocked ${field(rows >> 1)}, ${field(free ?? 0)} }`,
      tile: `deck tiles { ${field(2)}x tile ${title('tile')} value ${field(2)} { ${field('paved')} ${field('N-S')} } }`,
      rule: `rule ${title('rule')} on ${field('turn')} { ${field('gain 1 gas')} }`,
    };
  }
  const { from, to, goods, payout, bids } = ruleset.contracts[0];
  const city = title('city');
  return {
    setting,
    city: `board {\n\tcity ${city}\n\troad ${city} - ${field(writeName(from))}: ${field('. ! .')}\n}`,
    road: `board { road ${title('road')} ${field(writeName(from))} - ${field(writeName(to))}: ${field('. . ! .')} }`,
    contract: `deck contracts {\n\tcontract ${field(writeName(from))} -> ${field(writeName(to))} goods ${field(goods)} pays ${field(payout)} bids ${field(bids.join(' '))}\n}`,
    event: `deck events { event ${title('event')} ${field('now')} { ${field('gain 500')} } }`,
    rule: `rule ${title('rule')} on ${field('delivery')} { ${field('gain 100')} }`,
  };
}
