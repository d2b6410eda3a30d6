/* An action's text, both ways. Records store these texts, so they never change. */
import { Kind, MOST_ROUTES, Refusal, ROUTE, SHORT } from '@roadbook/core/haulage';
import { pack, upTo, type Code } from '../codes';
import type { Address } from '../core';
import type { Catalogue, Lookup } from './catalogue';
import type { HaulageChoice } from './types';

type Type = (typeof Kind)[number];
type Item = 'space' | 'contract' | 'trailer';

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
  auction: ['auction ', 'contract'],
  discard: ['discard'],
  pass: ['pass'],
  end: ['end turn'],
};

const lists = { space: 'spaces', contract: 'contracts', trailer: 'trailers' } as const;

const quoted = (name: string) => (/[",]|\bvia\b/.test(name) ? JSON.stringify(name) : name);
const unquoted = (name: string) => (name.startsWith('"') ? name.slice(1, -1).replace(/\\(.)/g, '$1') : name);

export function driveOf({ detail, item, extra }: Code, { spaces, passed }: Catalogue) {
  const via = extra ? passed.ids.filter((_, bit) => (extra >> bit) & 1) : [];
  return { die: detail % SHORT, exact: !(detail & SHORT), space: spaces.name(item), via };
}

/** After the places that rules name come those of a kind, where they alone tell two routes apart. */
function routeOf(code: Code, game: Address, lookup: Lookup) {
  const { core, call, rules, subjects } = lookup;
  const drive = driveOf(code, lookup);
  if (!rules.passesKinds) return drive;
  const telling = [...core.scratch(call.tellingPlaces(game, ...pack(code)), 1)].reverse().map(subjects.name);
  return { ...drive, via: [...drive.via, ...new Set(telling)] };
}

export function textOf(code: Code, game: Address, lookup: Lookup): string {
  const type = Kind[code.kind];
  if (type === 'bid') return `bid ${code.item}`;
  if (type === 'drive') {
    const { die, exact, space, via } = routeOf(code, game, lookup);
    return `drive ${die}${exact ? '' : ' short'} to ${quoted(space)}${via.length ? ` via ${via.map(quoted).join(', ')}` : ''}`;
  }
  const [words, item] = forms[type]!;
  return item ? words + lookup[lists[item]].name(code.item) : words;
}

export function choiceOf(code: Code, game: Address, lookup: Lookup): HaulageChoice {
  const type = Kind[code.kind];
  const text = textOf(code, game, lookup);
  if (type === 'bid') return { text, type, bid: code.item };
  if (type === 'drive') return { text, type, ...routeOf(code, game, lookup) };
  const [, item] = forms[type]!;
  return { text, type, ...(item && { [item]: lookup[lists[item]].name(code.item) }) } as HaulageChoice;
}

export function codeOf(text: string, game: Address, lookup: Lookup): Code | undefined {
  const code = (type: Type, item: number | undefined, detail = 0, extra = 0) =>
    item === undefined ? undefined : { kind: Kind.indexOf(type), detail, item, extra };

  const drive = /^drive (\d+)( short)? to ("(?:\\.|[^"\\])*"|.+?)(?: via (.+))?$/s.exec(text);
  if (drive) {
    const [, die, short, space, via = ''] = drive;
    const named = (via.match(/"(?:\\.|[^"\\])*"|[^, ][^,]*/g) ?? []).flatMap(
      (name) => lookup.passed.find(unquoted(name)) ?? [],
    );
    const passes = named.reduce((bits, bit) => bits | (1 << bit), 0);
    const routes = upTo(lookup.rules.passesKinds ? MOST_ROUTES : 1).flatMap(
      (route) =>
        code(
          'drive',
          lookup.spaces.find(unquoted(space)),
          (Number(die) % SHORT) + (short ? SHORT : 0) + route * ROUTE,
          passes,
        ) ?? [],
    );
    if (routes.length < 2) return routes[0];
    // A route that does not exist prints with no places of a kind, as one that does may.
    const alike = routes.filter((route) => textOf(route, game, lookup) === text);
    const exists = (route: Code) =>
      ['forbidden', undefined].includes(Refusal[lookup.core.call.refusal(game, ...pack(route))]);
    return alike.find(exists) ?? alike[0];
  }
  if (text.startsWith('bid ')) return code('bid', Number(text.slice(4)));
  const type = Kind.find((type) => forms[type] && text.startsWith(forms[type][0]));
  if (!type) return undefined;
  const [words, item] = forms[type]!;
  return code(type, item ? lookup[lists[item]].find(text.slice(words.length)) : 0);
}
