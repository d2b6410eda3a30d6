import { sides, surfaces, eventTimings, primitives } from '@roadbook/ruleset';
import { tokenMatcher, type IToken } from 'chevrotain';
import { valuesAtHand } from '../resolve/expressions';
import type { Scope } from '../resolve/scope';
import * as t from '../syntax/tokens';
import { cardLabels, topWords, type CardKind } from '../syntax/tree';
import { quote, writeName } from '../text/names';
import { writeSetting } from '../text/write';
import { helpFor, settingHelp } from './help';

export interface Completion {
  /** The text to put in. In an effect, N and CITY stand for what is still to be written. */
  label: string;
  kind: 'keyword' | 'name' | 'property' | 'variable' | 'effect';
  help?: string;
}

export interface Completions {
  /** The word that an option takes the place of. */
  start: number;
  end: number;
  options: Completion[];
}

/** A statement so far: a word as its key, a quoted name as `"`, a number as `0`, a sign as it is typed plainly. */
type Words = string[];

const keywords = (words: readonly string[]) =>
  words.map((label): Completion => ({ label, kind: 'keyword', help: helpFor(label) }));
const names = (labels: string[]) => [...new Set(labels)].map((label): Completion => ({ label, kind: 'name' }));

/** The line being typed does not parse yet, so this goes by its tokens, and by the lines that opened its blocks. */
export function complete(text: string, offset: number, bases: readonly string[], scope?: Scope): Completions {
  const tokens = t.allTokens(text).filter(({ startOffset, tokenType }) => startOffset < offset && tokenType !== t.Unit);
  const last = tokens.at(-1);
  const isInside = last && t.endOf(last) >= offset;
  if (isInside && (last.tokenType === t.Comment || last.tokenType === t.Digits))
    return { start: offset, end: offset, options: [] };
  const typed = isInside && tokenMatcher(last, t.AnyName) ? tokens.pop() : undefined;
  const end = typed && typed.payload.closed !== false ? t.endOf(typed) : offset;

  const blocks: Words[] = [];
  let [line, previous]: Words[] = [[], []];
  for (const token of tokens) {
    if (token.tokenType === t.Comment) continue;
    if (token.tokenType === t.Open) blocks.push(withoutPrefixes(line[0] ? line : previous));
    if (token.tokenType === t.Close) line = [...(blocks.pop() ?? []), '}'];
    else if (token.tokenType === t.Open || tokenMatcher(token, t.End))
      [line, previous] = [[], line[0] ? line : previous];
    else line.push(wordOf(token));
  }
  const options = scope ? optionsFor(line, blocks, scope) : headerOptions(line, bases);
  return { start: typed?.startOffset ?? offset, end, options };
}

function wordOf(token: IToken): string {
  if (t.isWord(token)) return token.payload;
  return token.tokenType === t.Quoted ? '"' : token.tokenType === t.Digits ? '0' : t.plainSign(token);
}

function withoutPrefixes(line: Words): Words {
  const rest = line.slice(+/^(remove|replace)$/.test(line[0]));
  return rest[0] === '0' ? rest.slice(2) : rest;
}

function headerOptions([first, ...rest]: Words, bases: readonly string[] = []): Completion[] {
  if (first === undefined) return keywords(topWords);
  if (first !== 'game' && first !== 'variant') return [];
  if (rest.length === 1) return keywords([first === 'game' ? 'plays' : 'of']);
  if (rest.length !== 2) return [];
  return first === 'game' ? keywords(Object.keys(primitives)) : names(bases.map(quote));
}

function optionsFor(whole: Words, blocks: Words[], scope: Scope): Completion[] {
  const line = withoutPrefixes(whole);
  const owner = blocks.findLast(([first]) => first === 'rule' || Object.hasOwn(cardLabels, first));
  if (owner?.[0] === 'rule' || owner?.[0] === 'event') return effectOptions(line, owner, scope);
  if (owner) return line[0] ? sides.map((label) => ({ label, kind: 'keyword' })) : keywords(surfaces);
  const block = blocks.at(-1)?.at(-1);
  if (block === 'settings') return settingOptions(line, scope);
  const kinds: Record<string, string[]> = scope.engine.blocks;
  const removes = whole[0] === 'remove';
  if (line.length > 0) return statementOptions(line, removes, scope);
  if (block === undefined) {
    return keywords(removes ? ['rule', 'let', 'deck'] : whole[0] ? ['settings', 'board', 'deck'] : topWords);
  }
  const formulas = block === 'contracts' ? ['pays', 'bids', 'round'] : [];
  const mayRemove = !whole[0] && scope.draft.header.kind === 'variant';
  return keywords([
    ...(Object.hasOwn(kinds, block) ? kinds[block] : []),
    ...formulas,
    ...(mayRemove ? ['remove'] : []),
  ]);
}

function settingOptions([name, colon]: Words, { primitives: { settings } }: Scope): Completion[] {
  if (!name)
    return Object.keys(settings).map((label) => ({ label, kind: 'property', help: settingHelp(settings[label]) }));
  if (!colon || !Object.hasOwn(settings, name)) return [];
  const setting = settings[name];
  const choices =
    setting.type === 'switch'
      ? ['yes', 'no']
      : 'choices' in setting
        ? setting.choices
        : [writeSetting(setting.default)];
  return choices.map((label) => ({ label, kind: 'keyword', help: setting.help }));
}

function statementOptions(line: Words, removes: boolean, scope: Scope): Completion[] {
  const { draft, primitives } = scope;
  const [first, last] = [line[0], line.at(-1)!];
  const isFresh = line.length === 1;
  switch (first) {
    case 'deck':
      return isFresh ? keywords([...draft.parts.keys()].filter((part) => part !== 'board')) : [];
    case 'let':
      return isFresh && !removes ? [] : variables([], scope);
    case 'pays':
      return variables(['goods', 'distance'], scope);
    case 'rule':
      if (isFresh) return titles('rule', scope);
      if (last === 'at') return places(scope, 'city', 'junction', 'road', 'tile');
      if (last !== 'on') return keywords(['on', 'at'].filter((word) => !line.includes(word)));
      return Object.entries(primitives.triggers).map(([label, { help }]) => ({ label, kind: 'keyword', help }));
    case 'city':
    case 'junction':
      return isFresh ? (removes ? places(scope, first) : []) : line.includes('at') ? [] : keywords(['at']);
    case 'road':
      if (line.includes(':') || !(isFresh || /^(-|->|")$/.test(last))) return [];
      return places(scope, 'city', 'junction', ...(removes && isFresh ? ['road'] : []));
    case 'contract':
      if (line.length < 4) return isFresh || last === '->' ? places(scope, 'city') : [];
  }
  if (!Object.hasOwn(cardLabels, first)) return headerOptions(line);
  if (isFresh && /event|tile|monument/.test(first)) return removes ? titles(first, scope) : [];
  if (last === 'on') return keywords(['delivery']);
  const labels = cardLabels[first as CardKind];
  const isTimed = line.some((word) => /^(now|keep|on)$/.test(word));
  if (labels.includes(last) && first !== 'event') return variables([], scope);
  return keywords(labels.filter((label) => !line.includes(label) && !(isTimed && label !== 'says')));
}

function effectOptions(line: Words, owner: Words, scope: Scope): Completion[] {
  const { effects, triggers } = scope.primitives;
  const forms = Object.values(effects);
  if (line.at(-1) === '}') return keywords(['else']);
  if (line.at(-1) === 'else') return keywords(['if']);
  if (line.length === 0) {
    return [
      ...forms.map(({ form, help }): Completion => ({ label: form, kind: 'effect', help })),
      ...keywords(['if', 'else']),
    ];
  }
  const begun = forms.map(({ form }) => form.split(' ')).filter((words) => words[0] === line[0]);
  const next = begun.filter((words) => line.every((word, i) => word === words[i])).map((words) => words[line.length]);
  if (next.includes('CITY')) return places(scope, 'city');
  const fixed = keywords(next.filter((word) => word && word !== 'N'));
  if (next.length > 0 && !next.includes('N')) return fixed;
  const wantsOperand = next.includes('N') || /^(if|not|and|or|roll|[-+*/(,<>=!]+)$/.test(line.at(-1)!);
  if (!wantsOperand) {
    const endings = begun.map((words) => words.join(' ').split(' N ')[1]).filter(Boolean);
    return keywords(begun[0] ? endings : ['and', 'or']);
  }
  const when = owner[owner.indexOf('on') + 1];
  const timing = Object.entries(eventTimings).find(([word]) => owner.includes(word))?.[1];
  const gives = (owner[0] === 'event' ? timing : Object.hasOwn(triggers, when) && triggers[when].gives) || [];
  return [...fixed, ...variables(valuesAtHand({ things: gives }, scope), scope), ...keywords(['roll', 'min', 'max'])];
}

/** Those that are removed count too: a half-typed `remove event` removes them all. */
function titles(kind: string, { draft }: Scope): Completion[] {
  const pieces = [...draft.parts.values()].flat().map(({ node }) => node);
  const all = [...draft.named.rule.values(), ...pieces, ...draft.removed.keys()];
  return names(all.flatMap((node) => (node.kind === kind && 'name' in node && node.name ? quote(node.name.text) : [])));
}

function places(scope: Scope, ...kinds: string[]): Completion[] {
  const found = [...scope.places.all.values()].filter(({ kind, name }) => kinds.includes(kind) && !name.faulty);
  return names(found.map(({ kind, name }) => (kind === 'road' || kind === 'tile' ? quote : writeName)(name.text)));
}

function variables(values: string[], { primitives, values: lets }: Scope): Completion[] {
  return [
    ...values.map((label) => ({ label, help: primitives.values[label]?.help })),
    ...[...lets.all.values()].map(({ name, value }) => ({
      label: writeName(name.text),
      help: `let ${name.text} = ${value ?? '…'}`,
    })),
  ].map((option) => ({ ...option, kind: 'variable' }));
}
