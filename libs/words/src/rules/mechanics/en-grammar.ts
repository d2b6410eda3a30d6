import type { Key, Noun, Sort } from '../phrases';
import { list, basicPhrases } from '../basic-en';
import { sharingVerbs } from './verbs';
import type { Grammar, Pronoun, Thing } from './phrases';

const { you } = basicPhrases;

function noun(
  name: string,
  { at = `at ${name}`, to = `to ${name}`, own = (thing: string) => `${name}’s ${thing}` } = {},
): Noun {
  return { as: (form) => (form === 'at' ? at : form === 'to' ? to : name), own };
}

/** A place has its counters "at" it. */
function place(name: string, at: string, to = `to ${name}`): Noun {
  return noun(name, { at, to, own: (thing) => `the ${thing} ${at}` });
}

const relative = (fallback: string, starts: Record<string, string>) => (clause: string) => {
  const start = Object.keys(starts).find((start) => clause.startsWith(`${start} `));
  return start ? starts[start] + clause.slice(start.length) : `${fallback} ${clause}`;
};

const they: Pronoun = {
  as: (form) => (form === 'nom' ? 'they' : 'them'),
  own: (thing) => `their ${thing}`,
  likeYou: true,
  relative: relative('for whom', { their: 'whose', 'they are': 'who is', 'they have': 'who has' }),
};

const builtIn: Record<Key<'kinds'>, string> = {
  city: 'city',
  tile: 'tile',
  gravel: 'gravel tile',
  paved: 'paved tile',
  highway: 'highway tile',
  station: 'gas station',
};

/** A kind of place is a noun, and any other kind describes one. */
export function nameOf({ of, kind, builtIn: key }: Sort): string {
  if (key) return builtIn[key];
  const name = of === 'event' ? 'event card' : of;
  return !kind ? name : of === 'place' ? kind : `${kind} ${name}`;
}

const cards = new Map([
  ['contracts', 'contract'],
  ['events', 'event card'],
  ['tiles', 'tile'],
]);

/** One card of a deck, and several. */
export const cardsOf = (deck: string) =>
  ['', 's'].map((plural) => (cards.has(deck) ? cards.get(deck) + plural : `card${plural} from the ${deck} deck`));

export const a = (name: string) => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
const choice = (player: Noun | null | undefined, chosen?: boolean) =>
  chosen && player ? ` of ${player.own('choice')}` : '';

function thing({ article, zone, deck, player, chosen, ...sort }: Thing): Noun {
  const head = [article === 'random' && article, zone, deck, nameOf(sort)].filter(Boolean).join(' ');
  const name = (article === 'a' || article === 'random' ? a(head) : `${article} ${head}`) + choice(player, chosen);
  if (zone || (sort.of !== 'place' && sort.of !== 'tile')) return noun(name);
  if (article === 'that') return place(name, 'there', 'there');
  return place(name, `${sort.of === 'tile' ? 'on' : 'at'} ${name}`);
}

/** Rivals and partners are those of the player at hand, who is not always the reader. */
const one =
  (who: string, how = 'a'): Grammar['roles']['a rival'] =>
  ({ player, chosen }) =>
    noun(how === 'a' ? `a ${who}${choice(player, chosen)}` : `${how} ${who}${player === you ? '' : ' of theirs'}`);

function third(phrase: string): string {
  return phrase.replace(/^\w+/, (verb) => (verb === 'may' ? verb : verb + (/(s|sh|o)$/.test(verb) ? 'es' : 's')));
}

const payTo: Grammar['payTo'] = (price, phrases) => `pay ${price} to ${list(phrases)}`;

export const grammar: Grammar = {
  they,
  anyone: noun('a player', { own: (thing) => `the ${thing}` }),
  person: (name) => noun(name),
  roles: {
    'a rival': one('rival'),
    'a random rival': one('rival', 'a random'),
    'each rival': one('rival', 'each'),
    'a partner': one('partner'),
    'each partner': one('partner', 'each'),
    'a player': one('player'),
    'a random player': () => noun('a random player'),
    everyone: () => noun('each player'),
    'the leader': () => noun('the leader'),
    'the last': () => noun('the player in last place'),
    'the owner': () => noun('the owner'),
    'the next player': () => noun('the next player'),
    'the active player': () => noun('the active player'),
    'seat N': ({ n }) => noun(`the player in seat ${n}`),
  },
  place(names, race) {
    const name = grammar.list(names, 'or');
    return place(name, `${race ? 'on' : 'at'} ${name}`);
  },
  here: (race) => place(race ? 'your tile' : 'this place', 'here', 'here'),
  placeOf: (player, race) => place(player.own(race ? 'tile' : 'place'), `at ${player.own(race ? 'tile' : 'place')}`),
  thing,
  it: ({ of }) => ({
    ...noun('it', { at: 'there', own: (thing) => `its ${thing}` }),
    relative: relative(of === 'place' ? 'where' : 'for which', { its: 'whose', it: 'that' }),
  }),
  which: ({ as, own }, clause) => ({
    as: (form) => `${as(form)} ${clause}`,
    own: (thing) => `${own(thing)} ${clause}`,
  }),
  say(subject, deeds) {
    const phrases = sharingVerbs(deeds, /^(?<before>gain |lose )(?<amount>\d+ \S+)$/, list);
    return !subject || subject === you
      ? list(phrases)
      : `${subject.as('nom')} ${list(subject.likeYou ? phrases : phrases.map(third))}`;
  },
  may: (subject, phrase) => `${subject.as('nom')} may ${phrase}`,
  all: list,
  payTo,
  doPayTo: payTo,
  list: (items, joint) => (joint ? new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items) : list(items)),
  quoted: (title) => `“${title}”`,
};
