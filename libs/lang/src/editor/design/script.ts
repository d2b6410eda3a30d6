/* A rule, an action or a card's effects as a sentence: when, if, then. Every part is rule text. */
import { primitives, type EngineName } from '@roadbook/ruleset';
import { formsFor } from '../../phrase/forms';
import { Reader } from '../../phrase/reader';
import type { Call } from '../../phrase/reading';
import type { Scope } from '../../resolve/scope';
import type { CardNode, EffectNode, Name, Phrase, RuleNode, Word } from '../../syntax/tree';
import { isSlot, spellingsOf } from '../../text/forms';
import { quote } from '../../text/names';
import { spanning, textOf, type Span } from '../../text/source';
import { tokensIn } from './splice';

/** A comparison. One with no `right` is a value that holds or, after `not`, does not. */
export interface Condition {
  left: string;
  op: '' | 'not' | '=' | '!=' | '<' | '<=' | '>' | '>=';
  right: string;
}

/** One effect: a row of the table of primitives, for the player or for `who`. */
export interface Step {
  row?: string;
  args: Record<string, string>;
  who?: string;
  /** As it stands in the file, until it is changed. A step with no row is more than a sentence can hold. */
  text?: string;
}

export interface Script {
  /** The effects of a card that is used once have no head. */
  sort: 'on' | 'forbids' | 'adds' | 'action' | 'effects';
  /** Of an action on a card. */
  name?: string;
  /** A trigger as it is written, or the number that a rule adds to. */
  subject: string;
  amount?: string;
  at?: string;
  costs?: string;
  times?: string;
  says?: string;
  conditions: Condition[];
  then: Step[];
  otherwise: Step[];
}

const keyOf = (word?: Word) => (word?.kind === 'number' ? '' : (word?.key ?? ''));
const written = (words: Word[]) => (words[0] ? textOf(spanning(words[0], words.at(-1)!)) : '');
const within = ({ words }: Phrase, { start, end }: Span) =>
  words.filter((word) => word.start >= start && word.end <= end);

/** The indexes of the words outside brackets that fit a pattern. */
function outside(words: Word[], pattern: RegExp): number[] {
  let depth = 0;
  return words.flatMap((word, i) => {
    depth += +(keyOf(word) === '(') - +(keyOf(word) === ')');
    return depth === 0 && pattern.test(keyOf(word)) ? i : [];
  });
}

function conditionsOf(words: Word[]): Condition[] {
  if (!words[0]) return [];
  if (outside(words, /^or$/).length > 0) return [{ left: `(${written(words)})`, op: '', right: '' }];
  const [and] = outside(words, /^and$/);
  if (and) return [...conditionsOf(words.slice(0, and)), ...conditionsOf(words.slice(and + 1))];
  if (keyOf(words[0]) === 'not') return [{ left: written(words.slice(1)), op: 'not', right: '' }];
  const [at] = outside(words, /^(!?=|[<>]=?)$/);
  if (!at) return [{ left: written(words), op: '', right: '' }];
  return [{ left: written(words.slice(0, at)), op: keyOf(words[at]) as '=', right: written(words.slice(at + 1)) }];
}

/** Reads with the names that the game declares. */
export class ScriptReader {
  private readonly forms;

  constructor(private readonly scope: Scope) {
    this.forms = formsFor(scope.engine);
  }

  /** A card that lasts has a script for each of its rules. Nothing if a head cannot be read. */
  scriptsOf(node: RuleNode | CardNode): Script[] | undefined {
    const lasts = 'parts' in node && /stays|secret/.test((node.parts.get('timing')?.[0] as Name)?.key);
    if ('parts' in node && !lasts) return [{ sort: 'effects', subject: '', ...this.body(node) }];
    const scripts = ('parts' in node ? (node.powers ?? []) : [node]).map((rule) => this.rule(rule));
    return scripts.every((script) => script !== undefined) ? scripts : undefined;
  }

  private rule(node: RuleNode): Script | undefined {
    const { head, kind, name } = node;
    const calls = head && this.reader(head, kind === 'action').parts(this.forms[kind], '');
    if (!calls) return undefined;
    const { does, at, costs, times, says, if: where } = Object.fromEntries(calls.map((call) => [call.form.key, call]));
    const after = (call?: Call) => (call ? within(head, call).slice(1) : []);
    const sort = kind === 'action' ? kind : (does?.form.means as Script['sort'] | undefined);
    if (!sort) return undefined;
    const body = this.body(node, sort === 'on');
    return {
      sort,
      name: name.text,
      subject: written(after(does).slice(sort === 'adds' ? -1 : 0)).toLowerCase(),
      amount: sort === 'adds' ? written(after(does).slice(0, -2)) : '',
      at: written(after(at)),
      costs: written(after(costs)),
      times: times && textOf(times),
      says: (says?.args.TEXT as Name | undefined)?.text,
      ...body,
      ...(sort !== 'on' && { conditions: conditionsOf(after(where)) }),
    };
  }

  /** A block that is one `if` gives the sentence its conditions. */
  private body(node: RuleNode | CardNode, mayBranch = true): Pick<Script, 'conditions' | 'then' | 'otherwise'> {
    const { effects = [] } = node;
    const [first] = effects;
    const stepsOf = (nodes: EffectNode[]) => nodes.map((effect) => this.step(effect, node.last));
    return mayBranch && effects.length === 1 && first.kind === 'if'
      ? {
          conditions: conditionsOf(first.head.words),
          then: stepsOf(first.effects),
          otherwise: stepsOf(first.otherwise),
        }
      : { conditions: [], then: stepsOf(effects), otherwise: [] };
  }

  private step(node: EffectNode, last: number): Step {
    const text = textOf({ ...node, end: node.kind === 'phrase' ? node.end : endOfBlock({ ...node, end: last }) });
    const loop = node.kind === 'for' && node.effects.length === 1 && this.reader(node.head).oneOf(this.forms.roles, '');
    const inner = loop ? node.effects[0] : node;
    const call = inner.kind === 'phrase' && this.reader(inner).oneOf(this.forms.effects, '');
    if (!call) return { args: {}, text };
    const args = Object.entries(call.args).map(([slot, reading]) => [slot, textOf(reading)]);
    return { row: call.form.key, args: Object.fromEntries(args), who: loop ? textOf(loop) : undefined, text };
  }

  private reader(phrase: Phrase, atIsTaken = false): Reader {
    return new Reader(phrase, this.forms, this.scope.knows, atIsTaken);
  }
}

/** Where the effect ends that begins a span: after its block, and those of its `else`. */
function endOfBlock(span: Span): number {
  const tokens = tokensIn(span).filter(({ image }) => image.trim());
  let depth = 0;
  const close = tokens.find(({ image }, i) => {
    depth += +(image === '{') - +(image === '}');
    return image === '}' && depth === 0 && tokens[i + 1]?.payload !== 'else';
  });
  return close!.startOffset + 1;
}

function writeStep({ row, args, who, text }: Step, engine: EngineName): string {
  if (text) return text;
  const { effects, shorthands } = primitives[engine];
  const spellings = spellingsOf((effects[row!] ?? shorthands[row!]).form);
  const items = spellings.find((items) => items.filter(isSlot).every((slot) => args[slot])) ?? spellings.at(-1)!;
  const call = items.map((item) => (isSlot(item) ? args[item] : item)).join(' ');
  return who ? `for ${who} { ${call} }` : call;
}

const block = (lines: string[]) => (lines[0] ? `{ ${lines.join('; ')} }` : '{}');

function writeScript(script: Script, engine: EngineName, onCard: boolean): string {
  const { sort, name, subject, amount, at, costs, times, says, conditions, then, otherwise } = script;
  const steps = (all: Step[]) => all.map((step) => writeStep(step, engine));
  const test = conditions.map(({ left, op, right }) =>
    op === 'not' ? `not ${left}` : op ? `${left} ${op} ${right}` : left,
  );
  const where = test[0] ? `if ${test.join(' and ')}` : '';
  const branch = `${where} ${block(steps(then))}${otherwise[0] ? ` else ${block(steps(otherwise))}` : ''}`;
  const effects = where ? [branch] : steps(then);
  const located = at && `at ${at}`;
  const parts = {
    effects: [effects.join('; ')],
    on: [`on ${subject}`, located, block(effects)],
    forbids: [`forbids ${subject}`, located, where],
    adds: [`adds ${amount} to ${subject}`, where],
    action: [
      onCard && `action ${quote(name ?? '')}`,
      times,
      located,
      costs && `costs ${costs}`,
      where,
      block(steps(then)),
    ],
  }[sort];
  return [...parts, says && `says ${quote(says)}`].filter(Boolean).join(' ');
}

/** The field `body` of a rule or an action, or of a card. */
export function writeBody(scripts: Script[], engine: EngineName, onCard: boolean): string {
  const lines = scripts.map((script) => writeScript(script, engine, onCard)).filter(Boolean);
  return onCard ? block(lines) : lines[0];
}
