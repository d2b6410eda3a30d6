import type { Counter, Ruleset } from '@roadbook/ruleset';
import { engineFor } from '../engines';
import type { Scope, Value } from '../resolve/scope';
import * as t from '../syntax/tokens';
import { timingWords, type Name } from '../syntax/tree';
import { counted, figure } from '../text/prose';
import { helpFor, settingHelp } from './help';
import type { Outline, Role } from './outline';

export interface Hover {
  start: number;
  end: number;
  /** Plain text, of one line or a few. */
  text: string;
}

export function hover(
  text: string,
  offset: number,
  outline: Outline,
  scope?: Scope,
  game?: Ruleset,
): Hover | undefined {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const lineEnd = text.indexOf('\n', offset);
  const { tokens } = t.tokenize(text.slice(lineStart, lineEnd < 0 ? undefined : lineEnd));
  const at = offset - lineStart;
  const token = tokens.find((token) => token.startOffset <= at && at <= t.endOf(token) && token.payload);
  if (!token) return undefined;
  const [start, end] = [lineStart + token.startOffset, lineStart + t.endOf(token)];
  const word = outline.words.get(start);
  const statement = outline.statementAt(start);
  const figures = () =>
    statement?.start === start && scope && game && engineFor(scope).explainStatement?.(statement, game, scope);
  const help =
    word && word.role !== 'unread'
      ? scope && aboutWord(word.name, word.role, scope, game)
      : figures() || helpFor(token.payload);
  return help ? { start, end, text: help } : undefined;
}

function aboutWord(name: Name, role: Role, scope: Scope, game?: Ruleset): string | undefined {
  const { primitives, values, places, decks, forms } = scope;
  const entry = <Entry>(table: Record<string, Entry>) => (Object.hasOwn(table, name.key) ? table[name.key] : undefined);
  const [value, form, place, deck] = [
    values.uses.get(name),
    forms.get(name),
    places.uses.get(name),
    decks.uses.get(name),
  ];
  if (value) return aboutValue(value, scope);
  if (form) return form.items.length > 1 ? `${form.text}: ${form.help}` : form.help;
  if (place) return game && engineFor(scope).explainPlace?.(place, game);
  if (deck)
    return `A deck of ${counted(
      scope.draft.entries(deck.name.key).reduce((sum, { copies }) => sum + copies, 0),
      'card',
    )}.`;
  if (role === 'setting') return entry(primitives.settings) && settingHelp(entry(primitives.settings)!);
  if (role === 'variable') return (entry(primitives.kinds) ?? entry(primitives.values))?.help;
  return role === 'choice' && timingWords.includes(name.key) ? helpFor(name.key) : undefined;
}

const owners: Record<Counter['for'], string> = {
  player: 'each player',
  table: 'the table',
  place: 'each place',
  playerAndPlace: 'each player and place',
  card: 'each card',
};

function aboutValue({ kind, name, value, counter, sort }: Value, { kinds }: Scope): string | undefined {
  switch (kind) {
    case 'let':
      return `let ${name.text} = ${value === undefined ? '…' : figure(value)}`;
    case 'kind': {
      const members = [...kinds.values()].filter((own) => own.includes(name.text));
      return `A kind of ${sort}s, given by ${counted(members.length, 'line')}.`;
    }
    case 'counter': {
      if (!counter) return undefined;
      const { starts, min, max, deck, resets } = counter;
      const range = `It starts at ${figure(starts)}, and runs from ${figure(min)} to ${figure(max)}.`;
      return `A counter for ${owners[counter.for]}${deck ? ` from ${deck}` : ''}. ${range}${resets ? ` It resets each ${resets}.` : ''}`;
    }
  }
}
