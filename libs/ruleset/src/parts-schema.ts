/* The parts of the schema that all engines have. */
import * as z from 'zod/mini';
import { allEffects, binaryOperators, unaryOperators, type Effect, type Expression } from './script';
import { rulesetFormat } from './game';
import { limits } from './limits';
import type { Setting } from './primitives/settings';
import type { Primitives } from './primitives/rows';

export const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
export const text = (most: number) => z.string().check(z.minLength(1), z.maxLength(most));
/** The limit counts letters, and one letter may take many code units. */
export const name = text(16 * limits.name);
export const card = { id: text(40 * limits.name), count: between(0, limits.cards) };

/** Reports a fault that lies between the parts. */
export type Demand = (holds: boolean, fault: string) => void;

export const areUnique = (values: unknown[]) => new Set(values).size === values.length;

function settingSchema(setting: Setting): z.ZodMiniType {
  if (setting.type === 'switch') return z.boolean();
  if (setting.type === 'choice') return z.enum(setting.choices);
  const number = between(setting.min, setting.max);
  if (setting.type === 'range') return z.strictObject({ min: number, max: number });
  return setting.type === 'number' ? number : z.array(number).check(z.minLength(1), z.maxLength(limits.players));
}

export function effectsSchema({ effects, values }: Primitives): z.ZodMiniType<Effect[]> {
  const expression: z.ZodMiniType<Expression> = z.lazy(() =>
    z.union([z.int32(), z.enum(Object.keys(values)), operation]),
  );
  const operation = z.discriminatedUnion('op', [
    z.strictObject({ op: z.enum(unaryOperators), args: z.array(expression).check(z.length(1)) }),
    z.strictObject({ op: z.enum(binaryOperators), args: z.array(expression).check(z.length(2)) }),
  ]);
  const deed = z
    .strictObject({ do: z.enum(Object.keys(effects)), amount: z.optional(expression), city: z.optional(name) })
    .check(
      z.refine(({ do: key, amount, city }) => {
        const form = effects[key]?.form.split(' ') ?? [];
        return form.includes('N') === (amount !== undefined) && form.includes('CITY') === (city !== undefined);
      }),
    );
  const list: z.ZodMiniType<Effect[]> = z.lazy(() => z.array(z.union([deed, branch])));
  const branch = z.strictObject({ if: expression, effects: list, otherwise: list });
  return list;
}

export function gameShape<Engine extends string>(engine: Engine, vocabulary: Primitives) {
  const settings = Object.entries(vocabulary.settings).map(([key, setting]) => [key, settingSchema(setting)] as const);
  const rule = z.strictObject({
    name,
    on: z.enum(Object.keys(vocabulary.triggers)),
    at: z.optional(name),
    effects: effectsSchema(vocabulary),
  });
  return {
    format: z.literal(rulesetFormat),
    title: name,
    engine: z.literal(engine),
    settings: z.strictObject(Object.fromEntries(settings)),
    rules: z.array(rule).check(z.maxLength(limits.rules)),
    changes: z.optional(
      z.strictObject({
        base: name,
        settings: z.partial(z.strictObject(Object.fromEntries(settings))),
        rules: z.array(name),
        removedRules: z.array(name),
        parts: z.array(name),
      }),
    ),
  };
}

const termsIn = (expression: Expression | undefined): number =>
  typeof expression === 'object' ? expression.args.reduce((sum: number, part) => sum + termsIn(part), 1) : 1;

export function checkScripts(scripts: { effects: Effect[] }[], demand: Demand): void {
  const effects = scripts.flatMap((script) => allEffects(script.effects));
  demand(effects.length <= limits.effects, `it has more than ${limits.effects} effects`);
  demand(
    effects.every((effect) => termsIn('if' in effect ? effect.if : effect.amount) <= limits.terms),
    `an expression has more than ${limits.terms} terms`,
  );
}
