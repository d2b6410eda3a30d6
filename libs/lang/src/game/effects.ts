import { limits, primitives, type EffectCall, type Effect, type HouseRule, type Primitives } from '@roadbook/ruleset';
import { singular } from '../syntax/effect-parser';
import type { DeedNode, EffectNode, Name, RuleNode } from '../syntax/tree';
import { writeName } from '../text/names';
import { clipped, figure, listed } from '../text/prose';
import { textOf, type Span } from '../text/source';
import { checkedText } from './names';
import type { Reach, Scope } from './scope';

type Gives = Primitives['triggers'][string]['gives'];

export const valuesWith = ({ values }: Primitives, gives: Gives) =>
  Object.keys(values).filter((value) => !values[value].needs || gives.includes(values[value].needs));

/** The effects of a rule or a card, whose trigger or timing brings `gives` along. */
export function effectsOf(nodes: EffectNode[], gives: Gives, user: Span, scope: Scope): Effect[] {
  const { vocabulary, report } = scope;
  const without = (value: string) => {
    const needs = vocabulary.values[value].needs!;
    const triggers = Object.entries(vocabulary.triggers).filter(([, { gives }]) => gives.includes(needs));
    const lack =
      needs === 'drive'
        ? 'no drive has just ended'
        : `no ${scope.draft.engine === 'race' ? 'tile' : 'contract'} is at hand`;
    return `${lack}. It works ${listed(
      triggers.map(([name]) => `on ${name}`),
      'or',
    )}`;
  };
  const reach: Reach = { user, values: valuesWith(vocabulary, gives), without, dice: true };
  const convert = (node: EffectNode): Effect => {
    if (++scope.effects > limits.effects) {
      report.stop(node, `There are too many effects: the limit is ${figure(limits.effects)}.`);
    }
    if (node.kind === 'deed') return deedOf(node, reach, scope);
    const condition = scope.expression(node.condition, reach) ?? 0;
    return { if: condition, effects: node.effects.map(convert), otherwise: node.otherwise.map(convert) };
  };
  return nodes.map(convert);
}

export const effectNamed = (form: string, { effects }: Primitives) =>
  Object.keys(effects).find((name) => singular(effects[name].form) === singular(form));

function deedOf(node: DeedNode, reach: Reach, scope: Scope): EffectCall {
  const name = effectNamed(node.form, scope.vocabulary);
  if (!name) return (refuseEffect(node, scope), { do: '' });
  if (node.amount) return { do: name, amount: scope.expression(node.amount, reach) ?? 0 };
  return node.city ? { do: name, city: cityNamed(node.city, reach.user, scope) } : { do: name };
}

function refuseEffect(node: DeedNode, { vocabulary, draft, report }: Scope): void {
  const forms = Object.values(vocabulary.effects).map(({ form }) => form);
  const [verb] = node.form.split(' ');
  const near = report.nearest(node.form, forms);
  const nearVerb = near
    ? undefined
    : report.nearest(
        verb,
        forms.map((form) => form.split(' ')[0]),
      );
  const meant = (near ? [near] : forms.filter((form) => form.split(' ')[0] === nearVerb)).map((form) => `\`${form}\``);
  const other = Object.entries(primitives).find(([, other]) => effectNamed(node.form, other));
  const fault = `A ${draft.engine} game has no effect \`${clipped(textOf(node))}\`${other ? `: that belongs to ${other[0]}` : ''}.`;
  report.error(
    node,
    `${fault} ${meant[0] ? `Did you mean ${listed(meant, 'or')}?` : `Its effects are ${listed(forms)}.`}`,
  );
}

export function cityNamed(name: Name, user: Span, { spots, report, draft }: Scope): string | undefined {
  if (spots.all.size === 0 && draft.damaged.has('board')) return undefined;
  const spot = spots.find(name, 'city', user);
  if (!spot || spot.kind === 'city') return spot?.name.text;
  if (spot.name.key === name.key)
    report.error(name, `${writeName(spot.name.text)} is a ${spot.kind}, and a city is needed here.`);
  return undefined;
}

export function rulesOf(scope: Scope): HouseRule[] {
  const nodes = [...scope.draft.named.rule.values()];
  if (nodes.length > limits.rules) {
    scope.report.stop(nodes[limits.rules], `There are too many rules: the limit is ${figure(limits.rules)}.`);
  }
  const passed = new Set<string>();
  return nodes.map((node) => {
    const rule = ruleOf(node, scope);
    scope.origins.set(`rule ${rule.name}`, node);
    if (rule.on === 'pass' && rule.at && !passed.has(rule.at) && passed.add(rule.at).size === limits.passed + 1) {
      scope.report.error(
        node.at!,
        `Too many places and roads are named by \`pass\` rules: the limit is ${limits.passed}.`,
      );
    }
    return rule;
  });
}

function ruleOf(node: RuleNode, scope: Scope): HouseRule {
  const { report, vocabulary, draft } = scope;
  const triggers = Object.keys(vocabulary.triggers);
  let on = node.on?.key ?? '';
  if (!node.on) {
    if (!node.broken)
      report.error(node, `This rule does not say when it runs. Add \`on\` and ${listed(triggers, 'or')}.`);
  } else if (!triggers.includes(on)) {
    const meant = report.nearest(on, triggers);
    const advice = meant ? `Did you mean ${meant}?` : `A rule runs on ${listed(triggers, 'or')}.`;
    report.error(node.on, `A ${draft.engine} game has no trigger called ${clipped(node.on.text)}. ${advice}`, meant);
    on = meant ?? '';
  }
  const spot = node.at && scope.spots.find(node.at, draft.engine === 'race' ? 'tile' : 'place or road', node);
  if (spot && spot.kind !== 'city' && /^(load|delivery)$/.test(on)) {
    report.warn(
      node.at!,
      `This rule never runs: goods are loaded and delivered only in cities, and this is a ${spot.kind}.`,
    );
  }
  const effects = effectsOf(node.effects ?? [], vocabulary.triggers[on]?.gives ?? ['drive', 'card'], node, scope);
  return { name: checkedText(node.name, report), on, ...(spot && { at: spot.name.text }), effects };
}
