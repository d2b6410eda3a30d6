import type { HaulageRuleset, Ruleset } from '@roadbook/ruleset';
import { effectNamed } from '../game/effects';
import type { Scope } from '../game/scope';
import * as t from '../syntax/tokens';
import type { Name, Statement } from '../syntax/tree';
import { capital, counted, figure, withArticle } from '../text/prose';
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
  const deed = outline.deeds.find((deed) => deed.start <= start && end <= deed.end);
  const statement = outline.statementAt(start);
  const effect = deed && scope?.vocabulary.effects[effectNamed(deed.form, scope.vocabulary) ?? ''];
  const figures =
    statement?.start === start && scope && game?.engine === 'haulage' && figuresOf(statement, scope, game);
  let help: string | undefined;
  if (word) help = scope && aboutWord(word.name, word.role, scope, game);
  else if (effect && !/^(roll|min|max)$/.test(token.payload)) help = `${effect.form}: ${effect.help}`;
  else help = figures || helpFor(token.payload);
  return help ? { start, end, text: help } : undefined;
}

function aboutWord(name: Name, role: Role, { vocabulary, lets, spots }: Scope, game?: Ruleset): string | undefined {
  const entry = <Entry>(table: Record<string, Entry>) => (Object.hasOwn(table, name.key) ? table[name.key] : undefined);
  const constant = lets.uses.get(name);
  if (constant) return `let ${constant.name.text} = ${constant.value === undefined ? '…' : figure(constant.value)}`;
  if (role === 'setting') return entry(vocabulary.settings) && settingHelp(entry(vocabulary.settings)!);
  if (role === 'trigger') return entry(vocabulary.triggers)?.help;
  if (role === 'variable') return entry(vocabulary.values)?.help;
  if (role === 'choice') return /^(now|keep)$/.test(name.key) ? helpFor(name.key) : undefined;
  const spot = spots.uses.get(name);
  if (!spot || game?.engine !== 'haulage' || spot.kind === 'road') return undefined;
  const place = spot.name.text;
  const roads = game.board.roads.filter(({ from, to }) => from === place || to === place);
  const [starts, ends] = (['from', 'to'] as const).map((end) =>
    game.contracts.reduce((sum, contract) => sum + (contract[end] === place ? contract.count : 0), 0),
  );
  const freight =
    spot.kind === 'city' ? ` It is the start of ${counted(starts, 'contract')} and the destination of ${ends}.` : '';
  return `${capital(withArticle(spot.kind))} on ${counted(roads.length, 'road')}.${freight}`;
}

/** What a contract's or a road's line comes to, with the deck's formulas worked out. */
function figuresOf(statement: Statement, { origins }: Scope, game: HaulageRuleset): string | undefined {
  const contract = game.contracts.find(({ id }) => origins.get(`contracts ${id}`) === statement);
  if (contract) {
    const { goods, distance, payout, bids } = contract;
    return `${figure(goods)} goods over ${counted(distance, 'step')} pay ${figure(payout)}.\nBids: ${bids.join(' ')}`;
  }
  const road = game.board.roads.find((_, index) => origins.get(`road ${index}`) === statement);
  if (!road) return undefined;
  const { name, from, to, spaces } = road;
  const id = (space: number) => `${name ?? `${from}~${to}`}~${space}`;
  const ids =
    spaces.length > 1 ? `Its spaces are ${id(1)} to ${id(spaces.length)}.` : spaces && `Its space is ${id(1)}.`;
  return `${counted(spaces.length + 1, 'step')} from ${from} to ${to}. ${ids}`.trim();
}
