/* Rules of the three sorts, and actions: the game's own, or a card's. */
import { limits, type Action, type Context, type Located, type Powers, type TriggerRow } from '@roadbook/ruleset';
import { formsFor } from '../phrase/forms';
import type { Reader } from '../phrase/reader';
import type { Call, List, Term } from '../phrase/reading';
import { examples, type Name, type RuleNode } from '../syntax/tree';
import { clipped, listed } from '../text/prose';
import { numberOf } from './constants';
import { aPlayer, everything, type AtHand } from './context';
import { count } from './count';
import { effectsOf, termsOf } from './effects';
import { expressionOf } from './expressions';
import { checkedText } from './names';
import { readParts } from './phrases';
import { kindOfSort, locatedNamed, whole } from './references';
import type { Scope } from './scope';

type Parts = Partial<Record<string, Call>>;

/** A card's rules are its holder's, so they `always` have a player. Lists that would be empty are left out. */
export function powersOf(nodes: RuleNode[], scope: Scope, always: readonly Context[] = [], ownDeck?: string): Powers {
  const powers: Powers = {};
  for (const node of nodes) {
    count(node.kind === 'action' ? 'actions' : 'rules', node, scope);
    const atHand = (gives: readonly Context[]): AtHand => {
      const things = [...gives, ...always];
      return { user: node, things, ownDeck, nobodys: !things.includes('player') };
    };
    if (node.kind === 'action') (powers.actions ??= []).push(actionOf(node, atHand(aPlayer), scope));
    else addRule(node, powers, atHand, scope);
  }
  return powers;
}

function namedOf(node: RuleNode, parts: Parts | undefined, scope: Scope) {
  const text = parts?.says && whole(parts.says.args.TEXT as Name, scope);
  const says = text?.text && checkedText(text, scope.report, limits.flavour);
  return { name: checkedText(node.name, scope.report), ...(says && { says }) };
}

function locatedOf({ at }: Parts = {}, node: RuleNode, scope: Scope): Located {
  if (!at) return {};
  if (at.args.KIND) return { atAny: kindOfSort(at.args.KIND as Name, [scope.engine.placeSort], node, scope) };
  const names = (at.args.PLACES as List).items as Name[];
  const places = [...new Set(names.flatMap((name) => locatedNamed(name, node, scope)?.name.text ?? []))];
  return places.length === 0 ? {} : { at: places.length > 1 ? places : places[0] };
}

const spansOf = ({ at, if: where }: Parts = {}) => ({ at: at?.args.PLACES ?? at?.args.KIND, where: where?.args.N });

function demandEffects(node: RuleNode, { report }: Scope): void {
  if (node.effects || node.broken) return;
  report.error(node, `This ${node.kind} needs its effects between { and }. Write it like this: ${examples[node.kind]}`);
}

function actionOf(node: RuleNode, atHand: AtHand, scope: Scope): Action {
  const refuse = ({ stuck }: Reader) => {
    const found = node.head!.words[stuck.at];
    const at = node.head!.words.slice(0, stuck.at).some((word) => word.kind === 'name' && word.key === 'at');
    const fix =
      'In the head of an action, `at` is its place. Put a value at a place in brackets: if (glut at Warsaw) > 2';
    return at && found?.kind === 'sign' && !scope.report.error(found, fix);
  };
  const expecting = { example: examples.action, atIsTaken: true, refuse };
  const parts = node.head && readParts(node.head, formsFor(scope.engine).action, expecting, scope);
  const often = parts?.times?.args.NUMBER as Term | undefined;
  if (parts) demandEffects(node, scope);
  const action = {
    ...namedOf(node, parts, scope),
    ...locatedOf(parts, node, scope),
    ...termsOf(parts, atHand, scope),
    times: (often && numberOf(scope, often, 'How often an action is used', 1, limits.rounds, node)) ?? 1,
    per: (parts?.times?.form.means ?? 'turn') as Action['per'],
    effects: effectsOf(node.effects, atHand, scope),
  };
  return scope.from(node, action, spansOf(parts));
}

function addRule(node: RuleNode, powers: Powers, atHand: (gives: readonly Context[]) => AtHand, scope: Scope): void {
  const { report, primitives, engine } = scope;
  // An unknown trigger of several words, as in `forbids buy trailer`, leaves the head with no reading.
  const refuse = ({ stuck }: Reader) => {
    const [sort, word] = node.head!.words as Name[];
    if (stuck.at !== 2 || !/^(on|forbids)$/.test(sort.key) || word.kind !== 'name') return false;
    if (formsFor(engine).triggers.some(({ items }) => items[0] === word.key)) return false;
    refuseTrigger(word, sort.key, scope);
    return true;
  };
  const parts = node.head && readParts(node.head, formsFor(engine).rule, { example: examples.rule, refuse }, scope);
  const does = parts?.does;
  const sort = does?.form.means as 'on' | 'forbids' | 'adds' | undefined;
  const named = namedOf(node, parts, scope);
  const add = <Rule extends object>(rules: Rule[], rule: Rule) =>
    void rules.push(scope.from(node, rule, spansOf(parts)));
  if (parts && !does && !node.broken) {
    const triggers = formsFor(engine).triggers.map(({ text }) => text);
    report.error(node, `This rule does not say when it runs. Add \`on\` and ${listed(triggers, 'or')}.`);
  }
  if (!does || !sort) return void effectsOf(node.effects, atHand(everything), scope);
  if (sort !== 'on' && node.effects) {
    report.error(
      does,
      `A rule that ${sort} has no effects of its own. Remove its { }, and give it a condition with \`if\`.`,
    );
  }
  switch (sort) {
    case 'on': {
      const [on, trigger] = triggerOf(does, scope);
      if (parts.at && trigger?.nowhere)
        report.error(parts.at, `\`at\` has no meaning on ${on}, which happens at no place.`);
      demandEffects(node, scope);
      const here = atHand(trigger?.gives ?? everything);
      const { where } = termsOf(parts, here, scope);
      let effects = effectsOf(node.effects, here, scope);
      if (where !== undefined) {
        count('effects', parts.if!, scope);
        effects = [scope.from(parts.if!, { if: where, effects, otherwise: [] })];
      }
      return add((powers.rules ??= []), { ...named, on, ...locatedOf(parts, node, scope), effects });
    }
    case 'forbids': {
      const [forbids, trigger] = triggerOf(does, scope);
      if (trigger && !trigger.forbidden)
        report.error(does, `This cannot be forbidden. A rule forbids ${listed(triggersAfter(sort, scope), 'or')}.`);
      const terms = termsOf(parts, atHand(trigger?.forbidden ?? everything), scope);
      return add((powers.prohibitions ??= []), { ...named, forbids, ...locatedOf(parts, node, scope), ...terms });
    }
    case 'adds': {
      const setting = does.args.SETTING as Name;
      const known = Object.keys(primitives.modifiable);
      const gives = known.includes(setting.key) ? primitives.modifiable[setting.key] : undefined;
      if (!gives) {
        const meant = report.nearest(setting.key, known);
        const advice = meant ? `Did you mean ${meant}?` : `It can add to ${listed(known, 'or')}.`;
        report.error(setting, `No rule can add to ${clipped(setting.text)}. ${advice}`, meant);
      }
      if (parts.at)
        report.error(
          parts.at,
          'A rule that adds takes no `at`. Give those places a kind, and write `if` and the kind.',
        );
      const here = atHand([...aPlayer, ...(gives ?? everything)]);
      const adds = expressionOf(does.args.N, here, scope) ?? 0;
      return add((powers.modifiers ??= []), { ...named, adds, to: setting.key, ...termsOf(parts, here, scope) });
    }
  }
}

/** After a slip, the trigger that was probably meant. */
function triggerOf({ args, form }: Call, scope: Scope): [string, TriggerRow | undefined] {
  const written = args.TRIGGER as Call | Name;
  const key = written.kind === 'call' ? written.form.key : refuseTrigger(written, form.means as string, scope);
  return [key, scope.primitives.triggers[key]];
}

/** The triggers that can follow `on`, or `forbids`. */
const triggersAfter = (sort: string, { engine, primitives }: Scope) =>
  formsFor(engine).triggers.flatMap(({ key, text }) =>
    sort === 'on' || primitives.triggers[key].forbidden ? text : [],
  );

/** Gives the key of the trigger that was probably meant, if any. */
function refuseTrigger(written: Name, sort: string, scope: Scope): string {
  const { engine, report } = scope;
  const words = triggersAfter(sort, scope);
  const meant = report.nearest(written.key, words);
  const advice = meant
    ? `Did you mean ${meant}?`
    : `A rule ${sort === 'on' ? 'runs on' : sort} ${listed(words, 'or')}.`;
  report.error(written, `A ${engine.name} game has no trigger called ${clipped(written.text)}. ${advice}`, meant);
  return formsFor(engine).triggers.find(({ text }) => text === meant)?.key ?? '';
}
