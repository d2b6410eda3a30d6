/* A statement as named fields, each of which can be read and rewritten by itself. */
import { tokenMatcher, type IToken } from 'chevrotain';
import type { Location } from '@roadbook/ruleset';
import * as t from '../../syntax/tokens';
import { cardLabels, isCard, type Atom, type CardNode, type Name, type Statement } from '../../syntax/tree';
import { nameKey, quote, writeName } from '../../text/names';
import { textOf, type Span } from '../../text/source';
import { insertion, patch, splice, tokensIn, type Splice } from './splice';

/** Names and lines of flavour are plain text, and all else is rule text. What is left out is empty. */
export type Fields = Record<string, string>;

/** A change that cannot be made. The text stays as it was. */
export class Refusal extends Error {
  constructor(
    readonly reason: 'unreadable' | 'taken' | 'fixed' | 'listed',
    readonly subject: string,
  ) {
    super(`${reason}: ${subject}`);
  }
}

const plain = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

const ownWords = new Set([
  ...Object.keys(t.keyword),
  ...Object.values(cardLabels).flat(),
  ...'a an any each me everyone and or not mod roll min max once from by in'.split(' '),
]);

/** A name that could be taken for one of the language's words gets quotes too. */
export const safeName = (name: string) => (ownWords.has(nameKey(plain(name))) ? quote : writeName)(plain(name));

const quoted = (text: string) => quote(plain(text));

/** Words that stay within their line. */
function phrase(text: string): string {
  const ends = (token: IToken) => [t.End, t.Open, t.Close, t.Comment].some((type) => tokenMatcher(token, type));
  if (t.allTokens(text).some(ends)) throw new Refusal('unreadable', text);
  return text.trim();
}

const atom = (text: string) => (/^(-?[\d,_]+|[\p{L}\p{N}_]+|\([^()]*\))$/u.test(text) ? text : `(${phrase(text)})`);

/** Degrees to about a kilometre, and points to a hundredth. */
export function writeLocation(at: Location): string {
  if ('x' in at) return `${+at.x.toFixed(2)}, ${+at.y.toFixed(2)}`;
  const degrees = (value: number, most: number, letters: string) =>
    `${Math.min(most, Math.abs(value)).toFixed(2)} ${letters[+(value < 0)]}`;
  return `${degrees(at.latitude, 90, 'NS')} ${degrees(at.longitude, 180, 'EW')}`;
}

/** A field, the words before its value, and how a value is written. */
type Format = [field: string, lead: string, write: (value: string) => string];

const labelled = (label: string, write = atom): Format => [label, ` ${label} `, write];
const [title, name]: Format[] = [quoted, safeName].map((write) => ['name', ' ', write]);
const body: Format = ['body', ' ', (text) => text];
const timing: Format = ['timing', ' ', phrase];
const place: Format[] = [['keyword', '', phrase], name, ['mark', ' ', phrase], labelled('at', phrase)];

/** What follows each statement's first word, in the order in which a new one is written. */
const formats: Partial<Record<Statement['kind'], Format[]>> = {
  game: [title],
  variant: [title],
  city: place,
  junction: place,
  road: [title, ['from', ' ', safeName], ['arrow', ' ', phrase], ['to', ' ', safeName], ['spaces', ': ', phrase]],
  table: [
    ['rows', ' ', atom],
    ['columns', ' x ', atom],
  ],
  blocked: [
    ['row', ' ', atom],
    ['column', ', ', atom],
  ],
  contract: [
    ['from', ' ', safeName],
    ['to', ' -> ', safeName],
    labelled('goods'),
    labelled('pays'),
    labelled('bids', phrase),
  ],
  trailer: [labelled('carries'), labelled('costs'), labelled('sells')],
  event: [title, timing, body, labelled('says', quoted)],
  card: [title, labelled('costs', phrase), timing, body, labelled('says', quoted)],
  tile: [title, labelled('at', phrase), labelled('turned'), labelled('value'), body],
  start_finish: [body],
  station: [body],
  monument: [
    title,
    ['rows', ' size ', atom],
    ['columns', ' x ', atom],
    labelled('value'),
    labelled('bonus'),
    labelled('pieces'),
  ],
  setting: [
    ['name', '', phrase],
    ['value', ': ', phrase],
  ],
  let: [name, ['value', ' = ', phrase]],
  score: [['value', ': ', phrase]],
  formula: [
    ['name', '', phrase],
    ['value', ': ', phrase],
  ],
  counter: [
    name,
    labelled('for', phrase),
    labelled('starts'),
    labelled('min'),
    labelled('max'),
    labelled('resets', phrase),
  ],
  kind: [name],
  piece: [name, ['starts', ' starts at ', phrase]],
  rule: [title, body],
  action: [title, body],
};

export const writeNameOf = (kind: Statement['kind'], text: string) =>
  formats[kind]!.find(([field]) => field === 'name')![2](text);

export const writeCount = (count = '') => (/^1?$/.test(count) ? '' : `${atom(count)}x `);

/** A new statement. */
export function writeStatement(kind: Statement['kind'], fields: Fields): string {
  const all: Fields = { keyword: kind, arrow: '-', ...fields };
  const parts = formats[kind]!.map(([field, lead, write]) => (all[field] ? lead + write(all[field]) : ''));
  // A place, a setting and a formula have their first word as a field.
  return writeCount(fields.count) + (formats[kind]![0][1] ? kind : '') + parts.join('');
}

/** From a statement's count to its end. */
export const wholeOf = (node: Statement): Span => ({
  source: node.source,
  start: (node.count ?? node).start,
  end: node.last,
});

type Spans = Record<string, Span | Name | undefined>;

/** A statement's words, and the span of each field that it has. */
export class StatementFields {
  readonly tokens: IToken[];
  private readonly spans: Spans;

  constructor(private readonly node: Statement) {
    this.tokens = tokensIn({ ...wholeOf(node), start: node.start });
    this.spans = this.spansOf(node);
  }

  get values(): Fields {
    const { node, spans } = this;
    const valueOf = (field: string, span?: Span | Name) =>
      !span ? '' : /^(name|from|to|says)$/.test(field) ? (span as Name).text : textOf(span);
    const fields = formats[node.kind]!.map(([field]) => [field, valueOf(field, spans[field])]);
    return { ...Object.fromEntries(fields), ...(isCard(node) && { count: node.count ? textOf(node.count) : '1' }) };
  }

  /** All but the count. An empty value takes a field away, with its label. */
  rewrite(fields: Fields): Splice[] {
    const { node, spans, tokens, values } = this;
    let reached = t.endOf(tokens[0]);
    return formats[node.kind]!.flatMap(([field, lead, write]) => {
      const [span, value, after] = [spans[field], fields[field], reached];
      reached = span?.end ?? reached;
      if (value === undefined || value === values[field]) return [];
      if (!span) return insertion(node, after, lead + write(value));
      if (field === 'body') return patch(span, value);
      if (value) return splice(span, write(value));
      const before = tokens.filter(({ startOffset }) => startOffset < span.start);
      const label = before.findLast(
        (token) => lead.trim() && (token.payload === lead.trim() || token.image === lead.trim()),
      );
      const start = label?.startOffset ?? span.start;
      return splice({ ...span, start: start - /[ \t]*$/.exec(node.source.text.slice(node.start, start))![0].length });
    });
  }

  private spansOf(node: Statement): Spans {
    const { tokens } = this;
    const find = (...types: IToken['tokenType'][]) => tokens.findIndex(({ tokenType }) => types.includes(tokenType));
    const token = (index: number) => this.between(index, index);
    if (isCard(node)) return this.spansOfCard(node);
    switch (node.kind) {
      case 'game':
      case 'variant':
        return { name: node.title };
      case 'city':
      case 'junction': {
        const at = node.at && { ...node.at, end: node.at.end + +(node.source.text[node.at.end] === '°') };
        return { keyword: token(0), name: node.name, mark: token(find(t.Bang)), at };
      }
      case 'road': {
        const marks = this.between(
          find(t.Colon) + 1,
          tokens.findLastIndex(({ image }) => /^[.…!]/.test(image)),
        );
        const spaces = typeof node.spaces === 'string' ? marks : node.spaces;
        return { name: node.name, from: node.from, arrow: token(find(t.Dash, t.Arrow)), to: node.to, spaces };
      }
      case 'table':
        return { rows: node.pair[0], columns: node.pair[1] };
      case 'blocked':
        return { row: node.pair[0], column: node.pair[1] };
      case 'setting':
        return { name: node.name, value: this.over(node.values) };
      case 'let':
      case 'score':
        return { name: node.name, value: node.value };
      case 'formula':
        return { name: node.name, value: this.over(node.terms) };
      case 'counter':
        return { name: node.name, ...this.partsOfCounter() };
      case 'piece':
        return { name: node.name, starts: this.over(node.starts) };
      case 'rule':
      case 'action':
        return { name: node.name, body: this.between(2, tokens.length - 1) };
      case 'kind':
        return { name: node.name };
      case 'block':
      case 'include':
      case 'look':
      case 'names':
        return {};
    }
  }

  private spansOfCard({ name, from, to, parts }: CardNode): Spans {
    const { tokens } = this;
    const [rows, columns] = parts.get('size') ?? [];
    const when = this.over(parts.get('timing'));
    const on = tokens[tokens.findIndex(({ startOffset }) => startOffset === when?.start) - 1];
    const [open, close] = [
      tokens.findIndex(({ image }) => image === '{'),
      tokens.findLastIndex(({ image }) => image === '}'),
    ];
    return {
      ...Object.fromEntries([...parts].map(([label, atoms]) => [label, this.over(atoms)])),
      ...{ name, from, to, rows, columns, says: parts.get('says')?.[0] },
      timing: when && on?.payload === 'on' ? { ...when, start: on.startOffset } : when,
      body: this.between(open, close),
    };
  }

  /** Each part runs from its label to the next one outside brackets. */
  private partsOfCounter(): Spans {
    let depth = 0;
    const labels = [...this.tokens.entries()].flatMap(([i, { image, payload }]) => {
      depth += +(image === '(') - +(image === ')');
      return i > 1 && depth === 0 && /^(for|starts|min|max|resets)$/.test(payload) ? i : [];
    });
    const spanAt = (at: number, i: number) => this.between(at + 1, (labels[i + 1] ?? this.tokens.length) - 1);
    return Object.fromEntries(labels.map((at, i) => [this.tokens[at].payload, spanAt(at, i)]));
  }

  private between(first: number, last: number): Span | undefined {
    const [from, to] = [this.tokens[first], this.tokens[last]];
    return from && to && first <= last
      ? { source: this.node.source, start: from.startOffset, end: t.endOf(to) }
      : undefined;
  }

  private over(atoms: Atom[] = []): Span | undefined {
    const last = atoms.at(-1);
    const percent = last?.percent && this.tokens.find(({ startOffset }) => startOffset >= last.end);
    return last && { source: last.source, start: atoms[0].start, end: percent ? t.endOf(percent) : last.end };
  }
}
