import { limits, spoken, textsOf, themes, type Look, type Ruleset } from '@roadbook/ruleset';
import type { Layer } from '../draft/layers';
import type { Report } from '../report';
import { tokenize } from '../syntax/tokens';
import type { Name, PairsNode } from '../syntax/tree';
import { nameKey, writeName } from '../text/names';
import { clipped, figure, listed } from '../text/prose';
import type { Source } from '../text/source';
import { checkedText } from './names';

function oneOf<Choice extends string>(name: Name, choices: readonly Choice[], what: string, report: Report) {
  const choice = choices.find((choice) => choice === name.key);
  if (choice) return choice;
  const meant = report.nearest(name.key, choices);
  const fault = `${what} ${listed(choices, 'or')}, not ${clipped(name.text)}.`;
  return report.error(name, `${fault}${meant ? ` Did you mean ${meant}?` : ''}`, meant);
}

/** The sign on the amounts of the newest file that has one, as in `£3000`. */
function signIn(sources: Source[]): string | undefined {
  if (!sources.some(({ text }) => /[$£]/.test(text))) return undefined;
  const signOf = ({ text }: Source) => tokenize(text).asides.find(({ image }) => /^[€$£]$/.test(image))?.image;
  return sources.map(signOf).findLast(Boolean);
}

function themeAndCurrency(blocks: PairsNode[], { engine }: Ruleset, sources: Source[], report: Report): Look {
  const look: Look = {};
  for (const [key, value] of blocks.flatMap(({ pairs }) => pairs)) {
    const part = oneOf(key, ['theme', 'currency'], 'A look has a', report);
    if (part && engine !== 'haulage') report.error(key, `Only a game that plays haulage has a ${part}.`);
    else if (part === 'theme') look.theme = oneOf(value, themes, 'The theme is', report);
    else if (part) look.currency = checkedText(value, report, limits.currency);
  }
  const currency = look.currency ?? (engine === 'haulage' ? signIn(sources) : undefined);
  return {
    ...(look.theme && look.theme !== 'trucks' && { theme: look.theme }),
    ...(currency && currency !== '€' && { currency }),
  };
}

/** A later line wins. One for a text that the game lacks is a slip, unless a variant has taken that text away. */
function namesOf(blocks: PairsNode[], texts: Set<string>, isNewest: (block: PairsNode) => boolean, report: Report) {
  const keys = new Set([...texts].map(nameKey));
  const languages = new Map<string, Map<string, string>>();
  for (const block of blocks) {
    const language = block.language && oneOf(block.language, spoken, 'Names can be given in', report);
    if (!language) continue;
    const given = languages.get(language) ?? languages.set(language, new Map()).get(language)!;
    for (const [text, translation] of block.pairs) {
      given.set(text.key, checkedText(translation, report, limits.flavour));
      if (given.size > limits.translations)
        report.stop(text, `There are too many names: the limit is ${figure(limits.translations)}.`);
      if (keys.has(text.key) || report.errors || !isNewest(block)) continue;
      const near = report.nearest(text.key, keys);
      const meant = near && writeName([...texts].find((text) => nameKey(text) === near)!);
      const fault = `The game has no name or text ${writeName(clipped(text.text))}, so this line is never used.`;
      report.warn(text, `${fault}${meant ? ` Did you mean ${meant}?` : ''}`);
    }
  }
  const pairsIn = (given: Map<string, string>) =>
    [...texts].flatMap((text) => (given.has(nameKey(text)) ? [[text, given.get(nameKey(text))!]] : []));
  const used = [...languages].map(([language, given]) => [language, pairsIn(given)] as const);
  return used.filter(([, pairs]) => pairs.length).sort(([a], [b]) => a.localeCompare(b));
}

/**
 * The game with its look, if it has one. A shipped game's names are found by its title when they are shown, so a variant
 * of one does not carry them.
 */
export function withLook(game: Ruleset, layers: Layer[], shipped: Set<Source>, report: Report): Ruleset {
  const statements = layers.flatMap(({ statements }) => statements);
  const blocksOf = (kind: PairsNode['kind']) => statements.filter((node): node is PairsNode => node.kind === kind);
  for (const block of [...blocksOf('look'), ...blocksOf('names')]) {
    if (block.remove) report.error(block, 'This cannot be removed. Write its lines again, as you want them.');
  }
  const sources = [...new Set(statements.map(({ source }) => source))];
  const look = themeAndCurrency(blocksOf('look'), game, sources, report);
  const byTitle = layers.slice(-2).some(({ header }) => shipped.has(header.source));
  const blocks = blocksOf('names').filter(({ source }) => !byTitle || !shipped.has(source));
  if (blocks.length) {
    const own = new Set(layers.at(-1)!.statements);
    const names = namesOf(blocks, textsOf({ ...game, look }), (block) => own.has(block), report);
    if (names.length) look.names = Object.fromEntries(names);
  }
  return Object.keys(look).length ? { ...game, look } : game;
}
