/* An action's text, both ways. Records store these texts, so they never change. */
import { Kind } from '@roadbook/core/haulage';
import type { Code } from '../codes';
import type { Catalogue } from './catalogue';
import type { HaulageChoice } from './types';

type Type = (typeof Kind)[number];
type Item = 'space' | 'contract' | 'trailer' | 'card';

/** The words that begin each action but a drive or a bid, and what follows them. */
const forms: Partial<Record<Type, [words: string, item?: Item]>> = {
  start: ['start at ', 'space'],
  spendOne: ['spend 1'],
  roadWorks: ['road works to ', 'space'],
  jam: ['jam ', 'space'],
  move: ['move to ', 'space'],
  stay: ['stay'],
  load: ['load ', 'contract'],
  unload: ['unload ', 'contract'],
  buy: ['buy trailer ', 'trailer'],
  sell: ['sell trailer'],
  play: ['play ', 'card'],
  auction: ['auction ', 'contract'],
  discard: ['discard'],
  pass: ['pass'],
  end: ['end turn'],
};

const lists = { space: 'spaces', contract: 'contracts', trailer: 'trailers', card: 'events' } as const;

/** Added to the die of a short stop, as in the core. */
const SHORT = 32;

const quoted = (name: string) => (/[",]|\bvia\b/.test(name) ? JSON.stringify(name) : name);
const unquoted = (name: string) => (name.startsWith('"') ? name.slice(1, -1).replace(/\\(.)/g, '$1') : name);

export function driveOf({ small, medium, large }: Code, { spaces, passed }: Catalogue) {
  const via = large ? passed.ids.filter((_, bit) => (large >> bit) & 1) : [];
  return { die: small % SHORT, exact: small < SHORT, space: spaces.name(medium), via };
}

export function textOf(code: Code, catalogue: Catalogue): string {
  const type = Kind[code.kind];
  if (type === 'bid') return `bid ${code.medium}`;
  if (type === 'drive') {
    const { die, exact, space, via } = driveOf(code, catalogue);
    return `drive ${die}${exact ? '' : ' short'} to ${quoted(space)}${via.length ? ` via ${via.map(quoted).join(', ')}` : ''}`;
  }
  const [words, item] = forms[type]!;
  return item ? words + catalogue[lists[item]].name(code.medium) : words;
}

export function choiceOf(code: Code, catalogue: Catalogue): HaulageChoice {
  const type = Kind[code.kind];
  const text = textOf(code, catalogue);
  if (type === 'bid') return { text, type, bid: code.medium };
  if (type === 'drive') return { text, type, ...driveOf(code, catalogue) };
  const [, item] = forms[type]!;
  return { text, type, ...(item && { [item]: catalogue[lists[item]].name(code.medium) }) } as HaulageChoice;
}

export function codeOf(text: string, catalogue: Catalogue): Code | undefined {
  const code = (type: Type, medium: number | undefined, small = 0, large = 0) =>
    medium === undefined ? undefined : { kind: Kind.indexOf(type), small, medium, large };

  const drive = /^drive (\d+)( short)? to ("(?:\\.|[^"\\])*"|.+?)(?: via (.+))?$/s.exec(text);
  if (drive) {
    const [, die, short, space, via = ''] = drive;
    const names = via.match(/"(?:\\.|[^"\\])*"|[^, ][^,]*/g) ?? [];
    const passes = names.reduce((bits, name) => bits | (1 << (catalogue.passed.find(unquoted(name)) ?? 0)), 0);
    return code('drive', catalogue.spaces.find(unquoted(space)), Number(die) + (short ? SHORT : 0), passes);
  }
  if (text.startsWith('bid ')) return code('bid', Number(text.slice(4)));
  const type = Kind.find((type) => forms[type] && text.startsWith(forms[type][0]));
  if (!type) return undefined;
  const [words, item] = forms[type]!;
  return code(type, item ? catalogue[lists[item]].find(text.slice(words.length)) : 0);
}
