import * as z from 'zod/mini';
import * as limits from '../limits';
import { roles, slots, slotsOf, type Primitives, type Row } from '../primitives';
import { binaryOperators, hows, unaryOperators, zones, type Arguments, type Effect, type Expression } from '../script';
import { name, text, upTo } from './fields';

/** Whether the arguments are those that the row's form has slots for. */
function fits({ ofThisCard: _, ...given }: Arguments, { form }: Row): boolean {
  const filled = slotsOf(form).map(({ slot, optional }) => ({
    optional,
    count: slots[slot].filter((field) => given[field] !== undefined).length,
  }));
  // One field names the row.
  const others = Object.keys(given).length - 1 - filled.filter(({ count }) => count).length;
  return others === 0 && filled.every(({ optional, count }) => count || optional);
}

export function scriptSchemas({ effects: effectRows, values }: Primitives) {
  const plain = Object.keys(values).filter((key) => !slotsOf(values[key].form).length);
  const expression: z.ZodMiniType<Expression> = z.lazy(() => z.union([z.int32(), z.enum(plain), operation, value]));
  const operation = z.discriminatedUnion('op', [
    z.strictObject({ op: z.enum(unaryOperators), args: z.array(expression).check(z.length(1)) }),
    z.strictObject({ op: z.enum(binaryOperators), args: z.array(expression).check(z.length(2)) }),
  ]);
  const where = z.optional(expression);
  const named = Object.keys(roles).filter((role) => role !== 'seat N') as ['me'];
  const who = z.union([z.enum(named), z.strictObject({ seat: expression })]);
  const any = z.optional(text(40 * limits.name));
  const ofThisCard = z.optional(z.literal(true));
  const numbers = { amount: where, second: where, third: where };
  const args = {
    ...numbers,
    who: z.optional(who),
    unit: any,
    ofThisCard,
    city: any,
    place: any,
    kind: any,
    deck: any,
    card: any,
    piece: any,
    target: any,
  };
  const value = z
    .strictObject({ value: z.enum(Object.keys(values)), ...args })
    .check(z.refine((call) => fits(call, values[call.value] ?? {})));
  const call = z
    .strictObject({ do: z.enum(Object.keys(effectRows)), ...args })
    .check(z.refine((call) => fits(call, effectRows[call.do] ?? {})));
  const price = upTo(limits.counters, z.strictObject({ amount: expression, unit: name, ofThisCard }));
  const how = z.enum(hows);
  const selection = z.union([
    z.strictObject({ who }),
    z.strictObject({ place: name }),
    z.strictObject({ how, kind: name }),
    z.strictObject({ how, zone: z.enum(zones), deck: name }),
    z.strictObject({ how, dice: z.literal(true) }),
  ]);
  const effects: z.ZodMiniType<Effect[]> = z.lazy(() => z.array(effect));
  const effect = z.union([
    call,
    z.strictObject({ if: expression, effects, otherwise: effects }),
    z.strictObject({ for: selection, where, effects }),
    z.strictObject({ may: price, effects, otherwise: effects }),
    z.strictObject({
      choose: upTo(limits.answers, z.strictObject({ label: name, costs: z.optional(price), where, effects })),
    }),
  ]);
  return { expression, where, costs: z.optional(price), effects };
}
