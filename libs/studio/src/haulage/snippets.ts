import { writeName } from '@roadbook/lang';
import type { HaulageRuleset } from '@roadbook/ruleset';
import { fieldsFor, type Snippets } from '../editor/snippets';

export function haulageSnippets(ruleset: HaulageRuleset): Snippets {
  const { field, title } = fieldsFor(ruleset);
  const { from, to, goods, payout, bids } = ruleset.contracts[0];
  const city = title('city');
  return {
    city: `board {\n\tcity ${city}\n\troad ${city} - ${field(writeName(from))}: ${field('. ! .')}\n}`,
    road: `board { road ${title('road')} ${field(writeName(from))} - ${field(writeName(to))}: ${field('. . ! .')} }`,
    contract: `deck contracts {\n\tcontract ${field(writeName(from))} -> ${field(writeName(to))} goods ${field(goods)} pays ${field(payout)} bids ${field(bids.join(' '))}\n}`,
    event: `deck events { event ${title('event')} ${field('now')} { ${field('gain 500')} } }`,
    rule: `rule ${title('rule')} on ${field('delivery')} { ${field('gain 100')} }`,
  };
}
