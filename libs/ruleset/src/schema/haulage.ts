import * as z from 'zod/mini';
import { effectsIn, ownCardsOf, rulesOn } from '../contents';
import { placeNameOf } from '../haulage/spaces';
import type { HaulageRuleset } from '../haulage/types';
import * as limits from '../limits';
import { eventTimings, haulagePrimitives } from '../primitives';
import { areUnique, between, card, is, name, says, type Demand } from './fields';
import { gameShape } from './game';
import { scriptSchemas } from './script';

const money = between(0, limits.number);
const goods = between(1, 10_000);
const within = (most: number) => z.number().check(z.gte(-most), z.lte(most));
const location = z.union([
  z.strictObject({ latitude: within(90), longitude: within(180) }),
  z.strictObject({ x: within(1e6), y: within(1e6) }),
]);

export const haulageSchema = z.strictObject({
  ...gameShape('haulage', name),
  board: z.strictObject({
    places: z.array(
      z.strictObject({ name, kind: z.enum(['city', 'junction', 'event']), at: z.optional(location), is }),
    ),
    roads: z
      .array(
        z.strictObject({
          name: z.optional(name),
          from: name,
          to: name,
          is,
          oneWay: z.boolean(),
          spaces: z.string().check(z.regex(/^[.!]*$/)),
        }),
      )
      .check(z.maxLength(limits.roads)),
  }),
  contracts: z.array(
    z.strictObject({
      ...card,
      from: name,
      to: name,
      goods,
      payout: money,
      bids: z.array(money).check(z.length(5)),
      distance: between(0, limits.spaces),
    }),
  ),
  trailers: z.array(z.strictObject({ ...card, carries: goods, costs: money, sells: money })),
  events: z.array(
    z.strictObject({
      ...card,
      title: name,
      timing: z.enum(Object.keys(eventTimings)),
      effects: scriptSchemas(haulagePrimitives).effects,
      says,
    }),
  ),
});

export function checkHaulage(ruleset: HaulageRuleset, demand: Demand): void {
  const {
    board: { places, roads },
    settings,
    contracts,
    trailers,
    events,
    pieces = [],
  } = ruleset;
  const kinds = new Map(places.map((place) => [place.name, place.kind]));
  const isCity = (place: string) => kinds.get(place) === 'city';
  const subjects = [...places, ...roads].flatMap((named) => named.name ?? []);
  const decks = [contracts, trailers, events];
  const passRules = rulesOn(ruleset, 'pass');

  demand(
    roads.reduce((sum, { spaces }) => sum + spaces.length, places.length) <= limits.spaces,
    `it has more than ${limits.spaces} spaces`,
  );
  demand(
    places.some(({ kind }) => kind === 'city'),
    'it has no city',
  );
  demand(
    areUnique(subjects) && !subjects.some((subject) => subject.includes('~')),
    'two places or roads share a name, or a name has a ~',
  );
  demand(
    roads.every(({ from, to }) => kinds.has(from) && kinds.has(to)),
    'a road ends at an unknown place',
  );
  demand(
    areUnique(roads.filter((road) => road.spaces).map((road) => road.name ?? `${road.from}~${road.to}`)),
    'two roads cannot be told apart',
  );
  demand(areUnique(roads.flatMap((road) => placeNameOf(road) ?? [])), 'two roads of a kind cannot be told apart');
  demand(
    [...decks.flat(), ...ownCardsOf(ruleset)].reduce((sum, { count }) => sum + Math.max(count, 1), 0) <= limits.cards,
    `it has more than ${limits.cards} cards`,
  );
  demand(
    decks.every((deck) => areUnique(deck.map(({ id }) => id))),
    'two cards share an id',
  );
  demand(
    contracts.every(({ from, to }) => isCity(from) && isCity(to)),
    'a contract names an unknown city',
  );
  demand(
    settings.public_contracts.length === settings.players.max - settings.players.min + 1,
    'public_contracts does not fit the players',
  );
  demand(
    new Set(passRules.flatMap(({ at }) => at ?? [])).size <= limits.passed,
    `its pass rules name more than ${limits.passed} places`,
  );
  demand(
    effectsIn(ruleset).every((effect) => !('do' in effect) || effect.city === undefined || isCity(effect.city)),
    'an effect names an unknown city',
  );
  demand(
    pieces.every(({ starts }) => kinds.has(starts)),
    'a piece starts at an unknown place',
  );
}
