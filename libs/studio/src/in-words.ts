/* What the panes say and draw of a game, which takes a moment to load. */
import { drawOwnCard } from '@roadbook/art/mechanics';
import type { Design, Line } from '@roadbook/lang/editor';
import type { OwnCard, Ruleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import { mechanicsWords, type MechanicsWords } from '@roadbook/words/mechanics';
import { settingsInWords } from '@roadbook/words/summary';
import { noChange } from 'lit';
import type { Face, FaceOf } from './engine-parts';
import { engineOf } from './engines';
import type { Workspace } from './workspace';

export interface InWords {
  say: MechanicsWords;
  settings: Record<string, string>;
  /** By a deck's name. */
  faces: Map<string, FaceOf>;
}

export async function inWords(game: Ruleset): Promise<InWords> {
  const [say, settings, builtIn] = await Promise.all([
    mechanicsWords(game, language),
    settingsInWords(game, language),
    engineOf(game).faces(game),
  ]);
  const own = (game.decks ?? []).map(({ name }): [string, FaceOf] => [
    name,
    (card: OwnCard) => ({ text: say.cardParts(card).lines.join(' '), draw: () => drawOwnCard(game, name, card, say) }),
  ]);
  return { say, settings, faces: new Map([...Object.entries(builtIn), ...own]) };
}

const loaded = new WeakMap<Design, InWords | undefined>();

/** Until a new design's words are there, the page keeps what it shows. */
export function withWords(design: Design, { frame }: Workspace, view: (words: InWords) => unknown): unknown {
  const words = loaded.get(design);
  if (words) return view(words);
  if (!loaded.has(design)) void inWords(design.game).then((words) => (loaded.set(design, words), frame.changed()));
  loaded.set(design, undefined);
  return noChange;
}

export const isSound = ({ faults }: Pick<Line, 'faults'>) => faults.every(({ severity }) => severity !== 'error');

/** A script at fault has holes, which words cannot fill. */
export const faceOf = ({ faces }: InWords, deck: string, line: Line): Face | undefined =>
  line.made && (isSound(line) || !/event|card/.test(line.kind)) ? faces.get(deck)?.(line.made as never) : undefined;

/** A rule or an action. */
export function ruleInWords({ say }: InWords, game: Ruleset, line: Line): string | undefined {
  if (!isSound(line)) return undefined;
  const said = <Rule extends { name: string }>(rules: Rule[] = [], text: (rule: Rule) => string) =>
    rules.filter(({ name }) => name === line.fields.name).map((rule) => text(rule));
  if (line.kind === 'action') return said(game.actions, say.action)[0];
  return [
    ...said(game.rules, say.rule),
    ...said(game.prohibitions, say.prohibition),
    ...said(game.modifiers, say.modifier),
  ][0];
}
