import {
  allEffects,
  limits,
  primitives,
  type Answer,
  type Cost,
  type Effect,
  type EffectRow,
  type Expression,
  type Loop,
  type Selection,
} from '@roadbook/ruleset';
import { formsFor, type Selecting } from '../phrase/forms';
import type { Reader } from '../phrase/reader';
import type { Call, List, Reading } from '../phrase/reading';
import type { AnswerNode, EffectNode, Name, Phrase } from '../syntax/tree';
import { isSlot, singular } from '../text/forms';
import { writeName } from '../text/names';
import { clipped, listed } from '../text/prose';
import { textOf, type Span } from '../text/source';
import { aPlayer, demand, everything, traitsOf, withItem, withPlace, withThings, type AtHand } from './context';
import { count } from './count';
import { argumentsOf, expressionOf, whoOf } from './expressions';
import { checkedText } from './names';
import { read, readExpression, readParts } from './phrases';
import { canReach, deckNamed, kindOfSort, placeNamed, unitNamed, whose } from './references';
import type { Scope } from './scope';

/** An effect that is at fault is left out. */
export function effectsOf(nodes: EffectNode[] = [], atHand: AtHand, scope: Scope): Effect[] {
  scope.noteAtHand(atHand.user, atHand.things);
  return nodes.flatMap((node) => {
    count('effects', node, scope);
    return effectOf(node, atHand, scope) ?? [];
  });
}

function effectOf(node: EffectNode, atHand: AtHand, scope: Scope): Effect | undefined {
  const block = (nodes: EffectNode[]) => effectsOf(nodes, atHand, scope);
  switch (node.kind) {
    case 'phrase':
      return callOf(node, atHand, scope);
    case 'unknown': {
      const errors = scope.report.errors;
      callOf(node.head, atHand, scope);
      if (scope.report.errors > errors) return undefined;
      return scope.report.error(node.head, 'This effect takes no block. Only `if`, `for`, `may` and `choose` do.');
    }
    case 'if': {
      const condition = expressionOf(readExpression(node.head, scope), atHand, scope) ?? 0;
      return scope.from(node, { if: condition, effects: block(node.effects), otherwise: block(node.otherwise) });
    }
    case 'for':
      return loopOf(node, atHand, scope);
    case 'may': {
      demand(['player'], '`may`', node, atHand, scope);
      const example = 'may pay 500 { draw contract }, or with no price: may { gain 50; miss 1 turn }';
      const price = readParts(node.head, formsFor(scope.engine).offer, { example }, scope)?.costs?.args.PRICE;
      return scope.from(node, {
        may: costsOf(price, atHand, scope),
        effects: block(node.effects),
        otherwise: block(node.otherwise),
      });
    }
    case 'choose':
      demand(['player'], '`choose`', node, atHand, scope);
      return scope.from(node, { choose: answersOf(node.answers, atHand, scope) });
  }
}

function callOf(phrase: Phrase, atHand: AtHand, scope: Scope): Effect | undefined {
  const { effects, shorthands } = scope.primitives;
  const how = (reader: Reader) => reader.oneOf(formsFor(scope.engine).effects, 'the end of the line');
  const refuse = (reader: Reader) => refuseEffect(phrase, reader, scope);
  const call = read(phrase, how, { guesses: 'effects', refuse }, scope);
  if (!call) return undefined;
  const { key } = call.form;
  const row: EffectRow = effects[key] ?? shorthands[key];
  const isMoney = row.money && !call.args.UNIT;
  if (isMoney && !isPlainMoney(call, phrase, scope)) return undefined;
  const needs = [...(row.needs ?? []), ...(isMoney ? (['player'] as const) : [])];
  const fits = demand(needs, `\`${clipped(textOf(phrase))}\``, phrase, atHand, scope);
  const args = argumentsOf(call, row, 'effect', fits ? atHand : withThings(atHand, everything), scope);
  if (!fits || !args) return undefined;
  if (row.byMe && atHand.nobodys) {
    const fix = 'Write `drive up to` to let the player steer.';
    return scope.report.error(phrase, `Nobody is there to steer: this rule fires for no player. ${fix}`);
  }
  const effect = key in effects ? { do: key, ...args } : shorthands[key].means(args);
  const spans = { amount: call.args.N, second: call.args.M, third: call.args.STEP, deck: call.args.DECK };
  for (const part of allEffects([effect])) {
    if (part !== effect) count('effects', phrase, scope);
    scope.from(phrase, part, spans);
  }
  return effect;
}

/** Reports an amount with no unit where there is no money, or where the amount is a counter that may be meant as the unit. */
function isPlainMoney({ args: { N } }: Call, whole: Span, scope: Scope): boolean {
  const { values, primitives, report, engine } = scope;
  const around = (middle: string) => textOf({ ...whole, end: N!.start }) + middle + textOf({ ...whole, start: N!.end });
  const hasMoney = primitives.units.includes('money');
  if (N!.kind === 'name' && values.all.get(N!.key)?.kind === 'counter') {
    const [one, money] = [around(`1 ${textOf(N!)}`), around(`${textOf(N!)} money`)];
    const other = hasMoney ? `, or \`${money}\` for as much money as it holds` : '';
    return !!report.error(whole, `${textOf(N!)} is a counter, so this needs an amount. Write \`${one}\`${other}.`, one);
  }
  const units = [...primitives.units, 'a counter'];
  return (
    hasMoney ||
    !!report.error(whole, `A ${engine.name} game has no money. After the amount, say of what: ${listed(units, 'or')}.`)
  );
}

/** If no form got past the amount, the effect itself is unknown. */
function refuseEffect(phrase: Phrase, { stuck }: Reader, { engine, values, report }: Scope): boolean {
  const all = formsFor(engine).effects;
  const [verb, second] = phrase.words as Name[];
  if (
    /^(gain|lose|pay)$/.test(verb.key) &&
    phrase.words.length === 2 &&
    values.all.get(second.key)?.kind === 'counter'
  ) {
    const fix = `${verb.text} 1 ${textOf(second)}`;
    return !report.error(phrase, `${textOf(second)} is a counter, so this needs an amount. Write \`${fix}\`.`, fix);
  }
  const target = verb.key === 'go' && second?.key === 'to' && phrase.words.length === 3 && phrase.words[2];
  if (target && !all.some(({ key }) => key === 'goTo')) {
    const fix = `for ${textOf(target)} { go there }`;
    return !report.error(phrase, `A ${engine.name} game has no cities to go to. Write \`${fix}\`.`, fix);
  }
  const shape = phrase.words
    .map((word) => (word.kind === 'name' ? word.key : 'N'))
    .join(' ')
    .replace(/N( N)+/g, 'N');
  const isAlike = ({ form }: EffectRow) => singular(form) === singular(shape);
  const other = Object.entries(primitives).find(
    ([name, { effects }]) => name !== engine.name && Object.values(effects).some(isAlike),
  );
  const verbs = all.map(({ items }) => items[0]);
  const meant = verbs.includes(verb.key) ? verb.key : report.nearest(verb.key, verbs);
  const begun = all.filter(({ items }) => items[0] === meant);
  const isInAmount = [...stuck.wanted].some((what) => /^(a number|a player|`[,)]`)/.test(what));
  if (meant === verb.key && isInAmount && (stuck.at > 1 || begun.every(({ items }) => isSlot(items[1] ?? ''))))
    return false;
  const near =
    meant === verb.key
      ? undefined
      : report.nearest(
          shape,
          begun.map(({ text }) => text),
        );
  const forms = [...new Set(near ? [near] : begun.map(({ text }) => text))].map((text) => `\`${text}\``);
  const fault = `A ${engine.name} game has no effect \`${clipped(textOf(phrase))}\`${other ? `: that belongs to ${other[0]}` : ''}.`;
  const advice = meant
    ? `Did you mean ${listed(forms, 'or')}?`
    : `An effect begins with ${listed([...new Set(verbs)], 'or')}.`;
  return !report.error(phrase, `${fault} ${advice}`);
}

export function costsOf(price: Reading | undefined, atHand: AtHand, scope: Scope): Cost[] {
  const parts = ((price as List | undefined)?.items ?? []) as Call[];
  if (parts.length > limits.counters)
    scope.report.error(price!, `This price has too many parts: the limit is ${limits.counters}.`);
  return parts.flatMap((part) => {
    const name = part.args.UNIT as Name | undefined;
    const amount = expressionOf(part.args.N, atHand, scope);
    const counter = name && unitNamed(name, atHand.user, scope);
    const unit = name
      ? counter && canReach(counter, name, atHand, scope) && counter.name
      : isPlainMoney(part, part, scope) && 'money';
    if (!unit || amount === undefined) return [];
    return scope.from(part, { amount, unit, ...(counter && whose(counter, atHand)) }, { amount: part.args.N });
  });
}

/** The optional fields `costs` and `where`, from the parts of a head. */
export function termsOf(
  parts: Partial<Record<string, Call>> = {},
  atHand: AtHand,
  scope: Scope,
): { costs?: Cost[]; where?: Expression } {
  const costs = costsOf(parts.costs?.args.PRICE, atHand, scope);
  const where = expressionOf(parts.if?.args.N, atHand, scope);
  return { ...(costs.length > 0 && { costs }), ...(where !== undefined && { where }) };
}

function answersOf(nodes: AnswerNode[], atHand: AtHand, scope: Scope): Answer[] {
  const { report } = scope;
  const labels = new Set<string>();
  return nodes.map(({ label, head, effects }, i) => {
    if (i > 0) count('effects', label, scope);
    if (i === limits.answers) report.error(label, `There are too many answers: the limit is ${limits.answers}.`);
    if (labels.has(label.key))
      report.error(label, `Another answer is already called ${writeName(label.text)}. Give this one another label.`);
    labels.add(label.key);
    const example = '"Back road" costs 100 if fuel > 0 { drive up to 3 }';
    const parts = readParts(head, formsFor(scope.engine).answer, { example }, scope);
    return scope.from(label, {
      label: checkedText(label, report),
      ...termsOf(parts, atHand, scope),
      effects: effectsOf(effects, atHand, scope),
    });
  });
}

function loopOf(node: EffectNode & { kind: 'for' }, atHand: AtHand, scope: Scope): Loop | undefined {
  const how = (reader: Reader) => reader.oneOf(formsFor(scope.engine).selections, '`{`');
  const example = 'for each rival { … }, for a city if not owned { … } or for a held card from gear { … }';
  const call = read(node.head, how, { guesses: 'selections', example }, scope);
  const [selection, inside] = (call && selectionOf(call, atHand, scope)) ?? [
    undefined,
    { ...withThings(atHand, everything), anyDeck: true },
  ];
  scope.noteAtHand(node, inside.things);
  const where = expressionOf(call?.args.N, inside, scope);
  const effects = effectsOf(node.effects, inside, scope);
  return (
    selection &&
    scope.from(
      { ...node, end: node.head.end },
      { for: selection, ...(where !== undefined && { where }), effects },
      { where: call?.args.N },
    )
  );
}

/** What a `for` goes over, and what is at hand inside it. */
function selectionOf(call: Call<Selecting>, atHand: AtHand, scope: Scope): [Selection, AtHand] | undefined {
  const { args, form } = call;
  const { user } = atHand;
  const means = form.means!;
  const atPlace = withPlace(atHand, scope);
  if ('who' in means) {
    const who = whoOf(args.WHO as Call, 'any', atHand, scope);
    return who && [{ who }, withThings(atHand, aPlayer)];
  }
  if ('place' in means) {
    const place = placeNamed(args.PLACE as Name, user, scope);
    return place === undefined ? undefined : [{ place }, atPlace];
  }
  const { how, zone } = means;
  const needsPlayer = how === 'a' || (zone && zone !== 'displayed');
  if (needsPlayer && !demand(['player'], `\`for ${clipped(textOf(call))}\``, call, atHand, scope)) return undefined;
  if (means.dice) return [{ how, dice: true }, withItem(atHand, ['die'])];
  if (!zone) {
    const kind = kindOfSort(args.KIND as Name, [scope.engine.placeSort], user, scope);
    return kind === undefined ? undefined : [{ how, kind }, atPlace];
  }
  const deck = means.deck ?? deckNamed(args.DECK as Name, user, scope);
  if (deck === undefined) return undefined;
  const { zones, gives } = traitsOf(deck, scope);
  if (!zones.includes(zone))
    return scope.report.error(call, `No card from ${deck} is ever ${zone}. They are ${listed(zones, 'or')}.`);
  return [{ how, zone, deck }, withItem(atHand, ['card', ...gives], deck)];
}
