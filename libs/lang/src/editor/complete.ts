import { primitives, sides, surfaces } from '@roadbook/ruleset';
import { tokenMatcher, type IToken } from 'chevrotain';
import type { Scope } from '../resolve/scope';
import * as t from '../syntax/tokens';
import { cardLabels, powerWords, timingWords, topWords, type CardKind, type Word } from '../syntax/tree';
import { nameKey, quote, writeName } from '../text/names';
import type { Source } from '../text/source';
import { writeSetting } from '../text/write';
import { settingHelp } from './help';
import { declared, keywords, names, phraseOptions, places, type Completion } from './options';

export interface Completions {
  /** The word that an option takes the place of. */
  start: number;
  end: number;
  options: Completion[];
}

/** A statement so far. In `keys` a quoted name is `"`, a number `0`, and a sign as it is typed plainly. */
interface Line {
  words: Word[];
  keys: string[];
}

const lineOf = (words: Word[]): Line => ({
  words,
  keys: words.map((word) => (word.kind === 'number' ? '0' : word.kind === 'name' && word.quoted ? '"' : word.key)),
});

/** The line being typed does not parse yet, so this goes by its tokens, and by the lines that opened its blocks. */
export function complete(source: Source, offset: number, bases: readonly string[], scope?: Scope): Completions {
  const tokens = t
    .allTokens(source.text)
    .filter(({ startOffset, tokenType }) => startOffset < offset && tokenType !== t.Unit);
  const last = tokens.at(-1);
  const isInside = last && t.endOf(last) >= offset;
  if (isInside && (last.tokenType === t.Comment || last.tokenType === t.Digits))
    return { start: offset, end: offset, options: [] };
  const typed = isInside && tokenMatcher(last, t.AnyName) ? tokens.pop() : undefined;
  const end = typed && typed.payload.closed !== false ? t.endOf(typed) : offset;

  const blocks: Word[][] = [];
  let [line, previous]: Word[][] = [[], []];
  for (const token of tokens) {
    if (token.tokenType === t.Comment) continue;
    if (token.tokenType === t.Open) blocks.push(line[0] ? line : previous);
    if (token.tokenType === t.Close) line = [...(blocks.pop() ?? []), wordOf(token, source)];
    else if (token.tokenType === t.Open || tokenMatcher(token, t.End))
      [line, previous] = [[], line[0] ? line : previous];
    else line.push(wordOf(token, source));
  }
  const options = scope
    ? optionsFor(lineOf(line), blocks.map(withoutPrefixes), scope)
    : headerOptions(lineOf(line).keys, bases);
  const hasColon = /^[ \t]*:/.test(source.text.slice(end));
  const fitted = options.map((it) => (it.kind === 'property' && !hasColon ? { ...it, label: `${it.label}: ` } : it));
  return { start: typed?.startOffset ?? offset, end, options: fitted };
}

function wordOf(token: IToken, source: Source): Word {
  const span = { source, start: token.startOffset, end: t.endOf(token) };
  if (token.tokenType === t.Digits) return { kind: 'number', ...span, value: 0, digits: token.image };
  if (t.isWord(token)) return { kind: 'name', ...span, text: token.image, key: token.payload };
  if (token.tokenType !== t.Quoted) return { kind: 'sign', ...span, key: t.plainSign(token) };
  return { kind: 'name', ...span, text: token.payload.text, key: nameKey(token.payload.text), quoted: true };
}

function withoutPrefixes(words: Word[]): Line {
  const { keys } = lineOf(words);
  const verb = +/^(remove|replace)$/.test(keys[0]);
  const counted = keys[verb] === '0' ? verb + 2 : keys[verb] === '(' ? keys.lastIndexOf('x') + 1 : verb;
  return lineOf(words.slice(counted));
}

function headerOptions([first, ...rest]: string[], bases: readonly string[]): Completion[] {
  if (first === undefined) return keywords(topWords);
  if (first !== 'game' && first !== 'variant') return [];
  if (rest.length === 1) return keywords([first === 'game' ? 'plays' : 'of']);
  if (rest.length !== 2) return [];
  return first === 'game' ? keywords(Object.keys(primitives)) : names(bases.map(quote));
}

function optionsFor(whole: Line, blocks: Line[], scope: Scope): Completion[] {
  const { engine, draft } = scope;
  const owner = blocks.findLast(
    ({ keys: [first] }) => [...powerWords, 'rule'].includes(first) || Object.hasOwn(cardLabels, first),
  )?.keys;
  if (owner?.[0] === 'card' && owner.some((key) => key === 'stays' || key === 'secret'))
    return powerOptions(whole, scope);
  if (owner && /tile|start_finish|station/.test(owner[0])) {
    return whole.keys[0] ? sides.map((label) => ({ label, kind: 'keyword' })) : keywords(surfaces);
  }
  if (owner) return effectOptions(whole, blocks, scope);
  const [verb, line] = [whole.keys[0], withoutPrefixes(whole.words)];
  const opener = blocks.at(-1)?.keys;
  const block = opener?.[+(opener[0] === 'deck')];
  if (block === 'settings') return settingOptions(line.keys, scope);
  if (line.keys.length > 0) return statementOptions(line, verb === 'remove', scope);
  if (block === undefined) {
    const removable = ['rule', 'action', 'let', 'counter', 'kind', 'piece', 'score', 'deck', 'card'];
    return keywords(verb === 'remove' ? removable : verb ? ['settings', 'board', 'deck'] : topWords);
  }
  return keywords([
    ...(Object.hasOwn(engine.blocks, block) ? engine.blocks[block] : ['card']),
    ...(block === engine.formulaDeck ? ['pays', 'bids', 'round'] : []),
    ...(!verb && draft.header.kind === 'variant' ? ['remove'] : []),
  ]);
}

function settingOptions([name, colon]: string[], { primitives: { settings } }: Scope): Completion[] {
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

function statementOptions({ words, keys }: Line, removes: boolean, scope: Scope): Completion[] {
  const { draft, primitives } = scope;
  const [first, last] = [keys[0], keys.at(-1)!];
  const isFresh = keys.length === 1;
  const anyPlace = () => places(scope, 'city', 'junction', 'road', 'tile');
  const rest = words.slice(2);
  if (last === 'is' && keys.length > 1) return declared(scope, 'kind');
  switch (first) {
    case 'deck':
      return isFresh
        ? keywords([...draft.parts.keys()].filter((part) => part !== 'board'))
        : keys.length === 2
          ? keywords(['shows'])
          : [];
    case 'let':
      return isFresh && !removes ? [] : declared(scope, 'let');
    case 'pays': {
      const values = ['goods', 'distance'].map((label): Completion => ({
        label,
        kind: 'variable',
        help: primitives.values[label]?.help,
      }));
      return [...values, ...declared(scope, 'let')];
    }
    case 'score':
      return isFresh ? [] : phraseOptions(rest, (reader) => reader.expression(), ['player', 'spot'], scope);
    case 'rule':
    case 'action':
    case 'counter':
      return isFresh
        ? titles(first, scope)
        : phraseOptions(rest, (reader, forms) => reader.parts(forms[first] as never, ''), undefined, scope);
    case 'kind':
      return isFresh ? titles(first, scope) : /^[:,]$/.test(last) ? anyPlace() : [];
    case 'piece':
      return isFresh
        ? titles(first, scope)
        : last === 'at'
          ? places(scope, 'city', 'junction')
          : keys.length === 2
            ? keywords(['starts at'])
            : [];
    case 'city':
    case 'junction':
      return isFresh
        ? removes
          ? places(scope, first)
          : []
        : keywords(['at', 'is'].filter((word) => !keys.includes(word)));
    case 'road':
      if (keys.includes(':') || !(isFresh || /^(-|->|")$/.test(last))) return [];
      return places(scope, 'city', 'junction', ...(removes && isFresh ? ['road'] : []));
    case 'contract':
      if (keys.length < 4) return isFresh || last === '->' ? places(scope, 'city') : [];
  }
  if (!Object.hasOwn(cardLabels, first)) return headerOptions(keys, []);
  if (isFresh && /event|tile|monument|card/.test(first)) return removes ? titles(first, scope) : [];
  if (last === 'on') return keywords(['delivery']);
  const labels = cardLabels[first as CardKind];
  const isTimed = keys.some((key) => timingWords.includes(key));
  if (labels.includes(last) && last !== 'says' && !timingWords.includes(last)) return declared(scope, 'let');
  return keywords(labels.filter((label) => !keys.includes(label) && !(isTimed && timingWords.includes(label))));
}

/** A line of a card that stays. */
function powerOptions({ words, keys }: Line, scope: Scope): Completion[] {
  if (words.length === 0) return keywords(powerWords);
  if (keys[0] !== 'action')
    return phraseOptions(words, (reader, forms) => reader.parts(forms.rule, ''), undefined, scope);
  return words[1]
    ? phraseOptions(words.slice(2), (reader, forms) => reader.parts(forms.action, ''), undefined, scope)
    : [];
}

function effectOptions({ words, keys }: Line, blocks: Line[], scope: Scope): Completion[] {
  const things = blocks.map(({ words: [first] }) => first && scope.atHandIn(first)).findLast(Boolean);
  const after = (count: number, read: Parameters<typeof phraseOptions>[1], atHand = things) =>
    phraseOptions(words.slice(count), read, atHand, scope);
  if (keys.at(-1) === '}') return keywords(['else']);
  if (keys.at(-1) === 'else') return keywords(['if']);
  if (blocks.at(-1)!.keys[0] === 'choose')
    return words[0] ? after(1, (reader, forms) => reader.parts(forms.answer, '')) : [];
  if (keys[0] === 'may') return after(1, (reader, forms) => reader.parts(forms.offer, ''));
  if (keys[0] === 'for')
    return phraseOptions(words.slice(1), (reader, forms) => reader.oneOf(forms.selections, ''), undefined, scope);
  if (keys.includes('if')) return after(keys.lastIndexOf('if') + 1, (reader) => reader.expression());
  const effects = after(0, (reader, forms) => reader.oneOf(forms.effects, ''));
  return words[0] ? effects : [...effects, ...keywords(['if', 'else', 'for', 'may', 'choose'])];
}

/** Those that are removed count too: a half-typed `remove event` removes them all. */
function titles(kind: string, { draft }: Scope): Completion[] {
  const parts = [...draft.parts.values()].flat().map(({ node }) => node);
  const all = [
    ...Object.values(draft.named).flatMap((named) => [...named.values()]),
    ...parts,
    ...draft.removed.keys(),
  ];
  const write = /counter|kind|piece/.test(kind) ? writeName : quote;
  return names(all.flatMap((node) => (node.kind === kind && 'name' in node && node.name ? write(node.name.text) : [])));
}
