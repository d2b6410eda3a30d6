import { primitives, type Action, type Expression, type Located, type Powers } from '@roadbook/ruleset';
import { quote, writeName } from './names';
import { writeEffects, writeExpression, writePrice } from './write';

/** In the head of a rule or an action, `at` outside brackets would be its place. */
const guarded = (text: string) => (/ at /.test(text) ? `(${text})` : text);

const located = ({ at, atAny }: Located) =>
  atAny ? `at any ${writeName(atAny)}` : at && `at ${[at].flat().map(quote).join(', ')}`;

const condition = (where?: Expression) => where !== undefined && `if ${guarded(writeExpression(where))}`;

const trigger = (key: string) =>
  Object.values(primitives).find(({ triggers }) => key in triggers)!.triggers[key].form ?? key;

const line = (says: string | undefined, ...parts: (string | false | undefined)[]) =>
  [...parts, says && `says ${quote(says)}`].filter(Boolean).join(' ');

function writeAction(action: Action): string {
  const { name, says, costs = [], where, times, per, effects } = action;
  const price = costs.map((cost) => {
    const amount = writeExpression(cost.amount);
    return guarded(amount) === amount ? writePrice([cost]) : `${guarded(amount)} ${writeName(cost.unit)}`;
  });
  return line(
    says,
    `action ${quote(name)}`,
    (times > 1 || per === 'game') && `${times > 1 ? `${times} times` : 'once'} a ${per}`,
    located(action),
    price[0] && `costs ${price.join(' and ')}`,
    condition(where),
    `{ ${writeEffects(effects)} }`,
  );
}

/** A card's rules and actions as rule text on one line, which compiles to the same. */
export function writePowers({ rules = [], prohibitions = [], modifiers = [], actions = [] }: Powers): string {
  return [
    ...rules.map((rule) =>
      line(rule.says, `on ${trigger(rule.on)}`, located(rule), `{ ${writeEffects(rule.effects)} }`),
    ),
    ...prohibitions.map((rule) =>
      line(rule.says, `forbids ${trigger(rule.forbids)}`, located(rule), condition(rule.where)),
    ),
    ...modifiers.map((rule) =>
      line(rule.says, `adds ${writeExpression(rule.adds)} to ${rule.to}`, condition(rule.where)),
    ),
    ...actions.map(writeAction),
  ].join('; ');
}
