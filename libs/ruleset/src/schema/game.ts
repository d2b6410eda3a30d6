/* The parts of the schema that all engines have. */
import * as z from 'zod/mini';
import { actionsOf, effectsIn, ownCardsOf, powersOf } from '../contents';
import { rulesetFormat } from '../game';
import * as limits from '../limits';
import { spoken, themes } from '../look';
import { cardTimings, counterScopes, kindSorts } from '../mechanics';
import { primitives, type Setting } from '../primitives';
import type { EngineName, Ruleset } from '../ruleset';
import type { Expression } from '../script';
import { areUnique, between, card, name, says, text, upTo, type Demand } from './fields';
import { scriptSchemas } from './script';

function settingSchema(setting: Setting): z.ZodMiniType {
  if (setting.type === 'switch') return z.boolean();
  if (setting.type === 'choice') return z.enum(setting.choices);
  const number = between(setting.min, setting.max);
  if (setting.type === 'range') return z.strictObject({ min: number, max: number });
  return setting.type === 'number' ? number : z.array(number).check(z.minLength(1), z.maxLength(limits.players));
}

export function gameShape<Engine extends EngineName>(engine: Engine, start: z.ZodMiniType) {
  const { settings: table, triggers, modifiable } = primitives[engine];
  const settings = z.strictObject(
    Object.fromEntries(Object.entries(table).map(([key, setting]) => [key, settingSchema(setting)])),
  );
  const { expression, where, costs, effects } = scriptSchemas(primitives[engine]);
  const list = <Shape extends z.core.$ZodLooseShape>(most: number, shape: Shape) =>
    z.optional(upTo(most, z.strictObject(shape)));
  const located = { name, says, at: z.optional(z.union([name, upTo(limits.spaces, name)])), atAny: z.optional(name) };
  const forbiddable = Object.keys(triggers).filter((key) => triggers[key].forbidden);
  const rules = upTo(limits.rules, z.strictObject({ ...located, on: z.enum(Object.keys(triggers)), effects }));
  const period = (long: string) => z.enum(['turn', long]);
  const powers = {
    actions: list(limits.actions, {
      ...located,
      costs,
      where,
      times: between(1, limits.rounds),
      per: period('game'),
      effects,
    }),
    prohibitions: list(limits.rules, { ...located, forbids: z.enum(forbiddable), where }),
    modifiers: list(limits.rules, { name, says, adds: expression, to: z.enum(Object.keys(modifiable)), where }),
  };
  const amount = between(-limits.amount, limits.amount);
  const wording = text(16 * limits.flavour);
  const ownCard = {
    ...card,
    ...powers,
    rules: z.optional(rules),
    title: name,
    timing: z.enum(cardTimings),
    costs,
    effects,
    says,
  };
  return {
    format: z.literal(rulesetFormat),
    title: name,
    engine: z.literal(engine),
    settings,
    rules,
    ...powers,
    counters: list(limits.counters, {
      ...{ name, for: z.enum(counterScopes), deck: z.optional(name), resets: z.optional(period('round')) },
      ...{ starts: amount, min: amount, max: amount },
    }),
    kinds: list(limits.kinds, { name, of: z.enum(kindSorts) }),
    decks: list(limits.decks, {
      name,
      shows: z.optional(between(1, limits.row)),
      cards: z.array(z.strictObject(ownCard)),
    }),
    pieces: list(limits.pieces, { name, starts: start }),
    score: where,
    look: z.optional(
      z.strictObject({
        theme: z.optional(z.enum(themes)),
        currency: z.optional(name),
        names: z.optional(z.partialRecord(z.enum(spoken), upTo(limits.translations, z.tuple([wording, wording])))),
      }),
    ),
    changes: z.optional(
      z.strictObject({
        base: name,
        settings: z.partial(settings),
        rules: z.array(name),
        removedRules: z.array(name),
        parts: z.array(name),
      }),
    ),
  };
}

function termsIn(expression: Expression | undefined): number {
  if (typeof expression !== 'object') return expression === undefined ? 0 : 1;
  const parts =
    'op' in expression
      ? expression.args
      : [expression.amount, typeof expression.who === 'object' ? expression.who.seat : undefined];
  return parts.reduce((sum: number, part) => sum + termsIn(part), 1);
}

/** The most numbers, values and operators in any one expression inside. */
function mostTerms(json: unknown): number {
  if (typeof json !== 'object' || json === null) return 0;
  if ('op' in json || ('value' in json && typeof json.value === 'string')) return termsIn(json as Expression);
  return Object.values(json).reduce((most: number, part) => Math.max(most, mostTerms(part)), 0);
}

export function checkGame(ruleset: Ruleset, demand: Demand): void {
  const { settings, counters = [], kinds = [], decks = [], pieces = [] } = ruleset;
  const names = (named: { name: string }[]) => named.map(({ name }) => name);
  const effects = effectsIn(ruleset);
  const rules = powersOf(ruleset).flatMap(({ rules = [], prohibitions = [], modifiers = [] }) => [
    ...rules,
    ...prohibitions,
    ...modifiers,
  ]);
  const actions = actionsOf(ruleset);
  const kept = [...ownCardsOf(ruleset), ...('events' in ruleset ? ruleset.events : [])].filter(
    ({ timing }) => timing === 'keep',
  );
  const { units } = primitives[ruleset.engine];

  demand(settings.players.min <= settings.players.max, 'its range of players is empty');
  demand(effects.length <= limits.effects, `it has more than ${limits.effects} effects`);
  demand(rules.length <= limits.rules, `it has more than ${limits.rules} rules`);
  demand(actions.length <= limits.actions, `it has more than ${limits.actions} actions`);
  demand(mostTerms(ruleset) <= limits.terms, `an expression has more than ${limits.terms} terms`);
  demand(
    [[...units, ...names(counters)], names(kinds), names(pieces), names(actions), kept.map(({ id }) => id)].every(
      areUnique,
    ) &&
      areUnique(['contracts', 'events', 'tiles'].filter((deck) => deck in ruleset).concat(names(decks))) &&
      decks.every(({ cards }) => areUnique(cards.map(({ id }) => id))) &&
      effects.every((effect) => !('choose' in effect) || areUnique(effect.choose.map(({ label }) => label))),
    'two things of one sort share a name',
  );
  demand(
    counters.every(({ min, starts, max }) => min <= starts && starts <= max),
    'a counter starts outside its range',
  );
  demand(
    counters.every(
      ({ for: scope, deck }) =>
        (scope === 'card') === [...names(decks), ...('contracts' in ruleset ? ['contracts'] : [])].includes(deck!),
    ),
    'a counter names an unknown deck',
  );
}
