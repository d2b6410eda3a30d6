/* The names that fill a form's slots. Each gives nothing if the name is at fault. */
import type { Context, Counter, Kind } from '@roadbook/ruleset';
import { primitives as allPrimitives } from '@roadbook/ruleset';
import { unknownWords } from '../phrase/reading';
import { refuseUnquoted } from '../syntax/faults';
import type { Name } from '../syntax/tree';
import { writeName } from '../text/names';
import { listed, withArticle } from '../text/prose';
import type { Span } from '../text/source';
import { demand, traitsOf, type AtHand } from './context';
import type { Located, Scope } from './scope';

/** Several words that lack their quotes are reported, and read as one name. */
export const whole = (name: Name, { report }: Scope) => (unknownWords(name) > 1 ? refuseUnquoted(name, report) : name);

export function locatedNamed(name: Name, user: Span, scope: Scope): Located | undefined {
  if (scope.places.all.size === 0 && scope.draft.damaged.has('board')) return undefined;
  return scope.places.find(whole(name, scope), scope.engine.placeNoun, user);
}

export function placeNamed(name: Name, user: Span, scope: Scope): string | undefined {
  const place = locatedNamed(name, user, scope);
  if (!place?.notOnePlace) return place?.name.text;
  return scope.report.error(name, `${writeName(place.name.text)} cannot stand for a place: ${place.notOnePlace}.`);
}

export function cityNamed(name: Name, user: Span, scope: Scope): string | undefined {
  const { places, report, draft } = scope;
  if (places.all.size === 0 && draft.damaged.has('board')) return undefined;
  const place = places.find(whole(name, scope), 'city', user);
  if (!place || place.kind === 'city') return place?.name.text;
  if (place.name.key === name.key) {
    report.error(name, `${writeName(place.name.text)} is a ${place.kind}, and a city is needed here.`);
  }
  return undefined;
}

export function deckNamed(name: Name, user: Span, { decks, engine }: Scope): string | undefined {
  if (Object.hasOwn(engine.decks, name.key)) return name.key;
  return decks.find(name, 'deck', user, { others: Object.keys(engine.decks) })?.name.text;
}

/** A declared counter or kind. A name that nothing is near gets the line that would declare it. */
function declared(
  name: Name,
  kind: 'counter' | 'kind',
  builtIn: readonly string[],
  user: Span,
  { values, report }: Scope,
) {
  const advice = `Declare it with a line of its own: ${kind} ${writeName(name.text)}`;
  const entry = values.find(name, kind, user, { others: builtIn, advice, only: kind });
  if (!entry || entry.kind === kind) return entry;
  return report.error(name, `${writeName(name.text)} is ${withArticle(entry.kind)}, and a ${kind} is needed here.`);
}

export function kindNamed(name: Name, user: Span, scope: Scope): Kind | undefined {
  const { values, primitives, engine } = scope;
  if (values.all.get(name.key)?.kind !== 'kind' && Object.hasOwn(primitives.kinds, name.key)) {
    return { name: name.key, of: engine.placeSort };
  }
  const entry = declared(name, 'kind', Object.keys(primitives.kinds), user, scope);
  return entry?.sort && { name: entry.name.text, of: entry.sort };
}

export function kindOfSort(name: Name, sorts: readonly Kind['of'][], user: Span, scope: Scope): string | undefined {
  const kind = kindNamed(name, user, scope);
  if (!kind || sorts.includes(kind.of)) return kind?.name;
  const needed = listed(
    sorts.map((sort) => `${sort}s`),
    'or',
  );
  return scope.report.error(
    name,
    `${writeName(kind.name)} is a kind of ${kind.of}s, and a kind of ${needed} is needed here.`,
  );
}

/** One of the engine's own units is like a counter for each player. */
export function unitNamed(name: Name, user: Span, scope: Scope): Pick<Counter, 'name' | 'for' | 'deck'> | undefined {
  const { primitives, values, report, engine } = scope;
  if (primitives.units.includes(name.key)) return { name: name.key, for: 'player' };
  const other = Object.entries(allPrimitives).find(([, { units }]) => units.includes(name.key));
  if (other && !values.all.has(name.key)) {
    const fault = `A ${engine.name} game has no ${name.key}: that belongs to ${other[0]}.`;
    return report.error(name, `${fault} For one of your own, add a line: counter ${name.key}`);
  }
  if (/^points?$/.test(name.key) && 'points' in primitives.values && !values.all.has(name.key)) {
    const fix = 'For more, declare `counter bonus`, gain that, and write `score: points + bonus`.';
    return report.error(name, `Points come only from tiles and penalties. ${fix}`);
  }
  return declared(name, 'counter', primitives.units, user, scope)?.counter;
}

const counterNeeds: Record<Counter['for'], Context[]> = {
  player: ['player'],
  table: [],
  place: ['spot'],
  playerAndPlace: ['player', 'spot'],
  card: [],
};

/** On a card that stays, its deck's counters are its own, unless a `for` has put a card of that deck at hand. */
export const whose = ({ deck }: Pick<Counter, 'deck'>, atHand: AtHand): { ofThisCard?: true } =>
  deck !== undefined && deck === atHand.ownDeck && deck !== atHand.deck ? { ofThisCard: true } : {};

/** Whether all is at hand that says which of a counter's numbers is meant. */
export function canReach(
  counter: Pick<Counter, 'name' | 'for' | 'deck'>,
  span: Span,
  atHand: AtHand,
  scope: Scope,
): boolean {
  const name = writeName(counter.name);
  if (counter.deck === undefined) return demand(counterNeeds[counter.for], name, span, atHand, scope);
  const { gives } = traitsOf(counter.deck, scope);
  if (gives.length > 0) return demand(gives, name, span, atHand, scope);
  if (atHand.anyDeck || [atHand.deck, atHand.ownDeck].includes(counter.deck)) return true;
  const fix = `It works on a card that \`stays\`, and inside \`for a held card from ${writeName(counter.deck)} { … }\` and its like.`;
  return !!scope.report.error(span, `${name} has no meaning here: no card of its deck is at hand. ${fix}`);
}
