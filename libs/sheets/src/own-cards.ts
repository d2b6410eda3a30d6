/* The cards of the designer's own decks. One table may hold several decks. */
import { nameKey, quote, writeEffects, writePowers, writePrice } from '@roadbook/lang/text';
import { limits, type Deck } from '@roadbook/ruleset';
import { copies, showsField, type Rows, type Statement } from './deck';
import type { Fields } from './fields';
import { events } from './haulage/events';
import { kindsCell, writeKinds, type Kinds } from './kinds';
import { ruleTextIn } from './rule-text';
import type { Row, Sheet } from './sheet';

export const cardFields = {
  ...events.fields,
  deck: { names: 'stapel', type: 'text', required: true },
  costs: { names: 'cost, price, preis, kosten', type: 'text' },
  shows: showsField,
} as const satisfies Fields;

const timings = { now: /^now$/, keep: /^keep$/, stays: /^stays?$/, secret: /^secret$/ };

export const cardRows = ({ name, shows, cards }: Deck): Rows =>
  cards.map((card) => ({
    deck: name,
    title: card.title,
    timing: card.timing,
    costs: card.costs && writePrice(card.costs),
    effects: writeEffects(card.effects) || writePowers(card),
    says: card.says,
    count: card.count,
    kinds: kindsCell(card),
    shows,
  }));

/** A spreadsheet may have made `€2,000` of a plain amount. Anything else is rule text. */
function priceIn(row: Row<typeof cardFields>): string {
  const text = ruleTextIn(row, 'costs');
  if (/[;{]/.test(text.replace(/"(?:[^"\\]|\\.)*"/g, ''))) row.fault('costs', (say) => say.notPrice);
  const [, digits] = /^[€$£]? ?(\d{1,3}(?:[., ]\d{3})+|\d+)(?:[.,]00?)? ?[€$£]?$/.exec(text) ?? [];
  return digits?.replace(/\D/g, '') ?? text;
}

export const cardStatements = (sheet: Sheet<typeof cardFields>, kinds: Kinds): Statement[] =>
  sheet.map((row) => {
    const [deck, price, says] = [row.name('deck'), priceIn(row), row.text('says')];
    if (/^(board|settings|contracts|trailers|events|tiles)$/.test(nameKey(deck)))
      row.fault('deck', (say) => say.builtIn);
    const head = `${copies(row.number('count', 1, limits.cards))}card ${quote(row.name('title'))}${price && ` costs ${price}`}`;
    const body = `${row.choice('timing', timings)}${writeKinds(kinds.in(row))} { ${ruleTextIn(row, 'effects')} }`;
    return {
      deck,
      shows: row.number('shows', 0, limits.row),
      text: `${head} ${body}${says && ` says ${quote(says)}`}`,
    };
  });
