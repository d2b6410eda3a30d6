import type { Form, Key, Noun, Sort } from '../phrases';
import type { Grammar, Pronoun, Thing } from './phrases';
import { sharingVerbs } from './verbs';

type Gender = 'm' | 'f' | 'n';
type Case = Exclude<Form, 'at' | 'to'>;
/** A noun, its gender, and its genitive where that differs. */
type Head = [name: string, gender: Gender, genitive?: string];

const cases = (nom: string, acc = nom, dat = acc, gen = dat): Record<Case, string> => ({ nom, acc, dat, gen });
const endings = { m: cases('er', 'en', 'em', 'es'), f: cases('e', 'e', 'er'), n: cases('es', 'es', 'em', 'es') };
const definite = {
  m: cases('der', 'den', 'dem', 'des'),
  f: cases('die', 'die', 'der'),
  n: cases('das', 'das', 'dem', 'des'),
};

/** The definite article that goes with an ending of "dein". */
const articleFor = (ending = '') => ({ '': 'das', e: 'die' })[ending] ?? `d${ending}`;

const list: Grammar['list'] = (items, joint) =>
  new Intl.ListFormat('de', { type: joint && 'disjunction' }).format(items);

function noun(inCase: (form: Case) => string, at = `bei ${inCase('dat')}`, to = `zu ${inCase('dat')}`): Noun {
  return {
    as: (form) => (form === 'at' ? at : form === 'to' ? to : inCase(form)),
    own: (thing, ending) => `${articleFor(ending)} ${thing} ${inCase('gen')}`,
  };
}

/** A place has its counters "at" it. */
function place(inCase: (form: Case) => string, at: string, to?: string): Noun {
  return { ...noun(inCase, at, to), own: (thing, ending) => `${articleFor(ending)} ${thing} ${at}` };
}

function declined(
  article: 'ein' | 'jed' | 'dies' | 'der',
  adjectives: string[],
  [name, gender, genitive = name]: Head,
  tail = '',
) {
  return (form: Case) => {
    const ending = endings[gender][form];
    const bare = article === 'ein' && gender !== 'f' && (form === 'nom' || (form === 'acc' && gender === 'n'));
    const weak = form === 'nom' || (form === 'acc' && gender !== 'm') ? 'e' : 'en';
    const first = article === 'der' ? definite[gender][form] : article + (bare ? '' : ending);
    return (
      [first, ...adjectives.map((stem) => stem + (bare ? ending : weak)), form === 'gen' ? genitive : name].join(' ') +
      tail
    );
  };
}

const named = (name: string) => (form: Case) => (form === 'gen' ? `von ${name}` : name);

function pronoun(gender: Gender): Pronoun {
  const forms = { m: cases('er', 'ihn', 'ihm'), f: cases('sie', 'sie', 'ihr'), n: cases('es', 'es', 'ihm') }[gender];
  const [possessive, whose] = gender === 'f' ? ['ihr', 'deren'] : ['sein', 'dessen'];
  const starts = { [forms.nom]: definite[gender].nom, [possessive]: whose, [`${possessive}e`]: whose };
  return {
    ...noun((form) => forms[form], 'dort', 'dorthin'),
    own: (thing, ending = '') => `${possessive}${ending} ${thing}`,
    relative(clause) {
      const start = Object.keys(starts).find((start) => clause.startsWith(`${start} `));
      return start ? starts[start] + clause.slice(start.length) : `bei ${definite[gender].dat} ${clause}`;
    },
  };
}

export const du: Noun = {
  ...noun((form) => cases('du', 'dich', 'dir')[form]),
  own: (thing, ending = '') => `dein${ending} ${thing}`,
  likeYou: true,
};

const tile = (name: string): Head => [name, 'n', `${name}s`];
const person = (name: string): Head => [name, 'm', `${name}s`];

const builtIn: Record<Key<'kinds'>, Head> = {
  city: ['Stadt', 'f'],
  tile: tile('Plättchen'),
  gravel: tile('Schotterplättchen'),
  paved: tile('Landstraßenplättchen'),
  highway: tile('Autobahnplättchen'),
  station: ['Tankstelle', 'f'],
};

const heads: Record<Sort['of'], Head> = {
  place: ['Ort', 'm', 'Ortes'],
  contract: ['Auftrag', 'm', 'Auftrags'],
  trailer: person('Anhänger'),
  event: ['Ereigniskarte', 'f'],
  tile: builtIn.tile,
  card: ['Karte', 'f'],
  die: person('Würfel'),
};

const headOf = (sort: Sort) => (sort.builtIn ? builtIn[sort.builtIn] : heads[sort.of]);
const quoted = (title: string) => `„${title}“`;

const cards = new Map([
  ['contracts', ['einen Auftrag', 'Aufträge']],
  ['events', ['eine Ereigniskarte', 'Ereigniskarten']],
  ['tiles', ['ein Plättchen', 'Plättchen']],
]);

/** One card of a deck, in the accusative, and several. */
export const cardsOf = (deck: string) =>
  cards.get(deck) ?? ['eine Karte', 'Karten'].map((name) => `${name} aus ${quoted(deck)}`);

/** The gender of a designer's word is unknown, so it follows a noun of ours. */
export const ofKind = ({ kind }: Sort) => (kind ? ` der Art ${quoted(kind)}` : '');
const choice = (player: Noun | null | undefined, chosen?: boolean) =>
  chosen && player ? ` ${player.own('Wahl', 'er')}` : '';

function thing({ article, zone, deck, player, chosen, ...sort }: Thing): Noun {
  const first = ({ a: 'ein', random: 'ein', any: 'ein', each: 'jed', the: 'der', that: 'dies', this: 'dies' } as const)[
    article
  ];
  const adjectives = [
    ...(article === 'random' ? ['zufällig'] : []),
    ...(zone ? [{ displayed: 'ausliegend', held: 'gehalten', loaded: 'geladen' }[zone]] : []),
  ];
  const inCase = declined(
    first,
    adjectives,
    headOf(sort),
    (deck ? ` aus ${quoted(deck)}` : '') + ofKind(sort) + choice(player, chosen),
  );
  if (zone || (sort.of !== 'place' && sort.of !== 'tile')) return noun(inCase);
  if (article === 'that') return place(inCase, 'dort', 'dorthin');
  return place(inCase, `${sort.of === 'tile' ? 'auf' : sort.builtIn ? 'in' : 'an'} ${inCase('dat')}`);
}

const one =
  (who: string): Grammar['roles']['a rival'] =>
  ({ player, chosen }) =>
    noun(declined('ein', [], person(who), choice(player, chosen)));
const theirs =
  (article: 'ein' | 'jed', adjectives: string[], who: string): Grammar['roles']['a rival'] =>
  ({ player }) =>
    noun(declined(article, adjectives, person(who), player === du ? '' : ` von ${player.as('dat')}`));
const the =
  (...adjectives: string[]) =>
  () =>
    noun(declined('der', adjectives, person('Spieler')));

const irregular: Record<string, [imperative: string, third: string]> = {
  erhalten: ['erhalte', 'erhält'],
  behalten: ['behalte', 'behält'],
  fahren: ['fahre', 'fährt'],
  nehmen: ['nimm', 'nimmt'],
  geben: ['gib', 'gibt'],
  werfen: ['wirf', 'wirft'],
  tun: ['tue', 'tut'],
};

/** A phrase ends in its infinitive, with a bar after a separable prefix: "einmal aus|setzen". */
function split(phrase: string) {
  const space = phrase.lastIndexOf(' ');
  const [verb, prefix = ''] = phrase
    .slice(space + 1)
    .split('|')
    .reverse();
  return { rest: phrase.slice(0, Math.max(0, space)), prefix, verb };
}

const spaced = (...words: string[]) => words.filter(Boolean).join(' ');

function infinitive(phrase: string, zu = false): string {
  const { rest, prefix, verb } = split(phrase);
  return spaced(rest, prefix + (!zu ? '' : prefix ? 'zu' : 'zu ') + verb);
}

/** An order to the reader or to the whole table, or what a third person does. */
function finite(phrase: string, person: 'du' | 'ihr' | 'er', subject = ''): string {
  const { rest, prefix, verb } = split(phrase);
  const stem = verb.replace(/e?n$/, '');
  const ihr = stem + (/[dt]$/.test(stem) ? 'et' : 't');
  const [du, er] = irregular[verb] ?? [`${stem}e`, ihr];
  // A pronoun comes before a subject that is a noun: "zahlt dir jeder Gegner".
  const [, first = '', others] = /^(dir |)(.*)$/s.exec(rest)!;
  return spaced(
    { du, ihr, er }[person],
    ...(subject === 'er' ? [subject, rest] : [first.trim(), subject, others]),
    prefix,
  );
}

const inOrderTo = (phrases: string[]) => `, um ${list(phrases.map((phrase) => infinitive(phrase, true)))}`;

export const grammar: Grammar = {
  they: pronoun('m'),
  anyone: { ...noun(declined('ein', [], person('Spieler'))), own: (thing, ending) => `${articleFor(ending)} ${thing}` },
  person: (name) => noun(named(name)),
  roles: {
    'a rival': one('Gegner'),
    'a random rival': theirs('ein', ['zufällig'], 'Gegner'),
    'each rival': theirs('jed', [], 'Gegner'),
    'a partner': one('Partner'),
    'each partner': theirs('jed', [], 'Partner'),
    'a player': one('Spieler'),
    'a random player': () => noun(declined('ein', ['zufällig'], person('Spieler'))),
    everyone: () => noun(declined('jed', [], person('Spieler'))),
    'the leader': the('führend'),
    'the last': the('letztplatziert'),
    'the owner': () => noun(declined('der', [], person('Besitzer'))),
    'the next player': the('nächst'),
    'the active player': the('aktiv'),
    'seat N': ({ n }) => noun(declined('der', [], person('Spieler'), ` auf Platz ${n}`)),
  },
  place(names, race) {
    const name = list(names, 'or');
    return place(named(name), `${race ? 'auf' : 'in'} ${name}`, `${race ? 'auf' : 'nach'} ${name}`);
  },
  here: (race) => place(declined('dies', [], heads[race ? 'tile' : 'place']), 'hier', 'hierher'),
  placeOf(player, race) {
    const inCase = declined('der', [], heads[race ? 'tile' : 'place'], ` von ${player.as('dat')}`);
    return place(inCase, `${race ? 'auf' : 'an'} ${inCase('dat')}`);
  },
  thing,
  it: (sort) => pronoun(headOf(sort)[1]),
  which: ({ as, own }, clause) => ({
    as: (form) => `${as(form)}, ${clause},`,
    own: (...args) => `${own(...args)}, ${clause},`,
  }),
  say(subject, deeds, inverted) {
    const phrases = sharingVerbs(deeds, /^(?<amount>\d+ \S+)(?<after> erhalten| verlieren)$/, list);
    // What nobody in particular does is left to the table.
    if (!subject || subject === du) return list(phrases.map((phrase) => finite(phrase, subject ? 'du' : 'ihr')));
    const name = subject.as('nom');
    return spaced(
      inverted ? '' : name,
      list(phrases.map((phrase, i) => finite(phrase, 'er', inverted && !i ? name : ''))),
    );
  },
  may(subject, phrase, inverted) {
    const words = [subject.as('nom'), subject === du ? 'darfst' : 'darf'];
    return spaced(...(inverted ? words.reverse() : words), infinitive(phrase));
  },
  all: (phrases) => list(phrases.map((phrase) => infinitive(phrase))),
  payTo: (price, phrases) => `${price} zahlen${inOrderTo(phrases)}`,
  doPayTo: (price, phrases) => `zahle ${price}${inOrderTo(phrases)}`,
  list,
  quoted,
};
