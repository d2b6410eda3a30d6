import { el, type Point, type SvgNode } from '@roadbook/art';
import { cardSize } from '@roadbook/art/haulage';
import type { Ruleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';

export const laid = (card: SvgNode, { x, y }: Point, angle: number, scale = 1.05) =>
  el(
    'g',
    { transform: `translate(${x} ${y}) rotate(${angle}) scale(${scale})` },
    el('rect', { ...cardSize, x: 2, y: 4, rx: 8, fill: '#000000', opacity: 0.25 }),
    { ...card, attributes: { ...card.attributes, ...cardSize } },
  );

/** The first card of each of the game's own decks. */
export async function ownFaces(ruleset: Ruleset): Promise<SvgNode[]> {
  if (!ruleset.decks?.length) return [];
  const [{ drawOwnCard }, { mechanicsWords }] = await Promise.all([
    import('@roadbook/art/mechanics'),
    import('@roadbook/words/mechanics'),
  ]);
  const words = await mechanicsWords(ruleset, language);
  return ruleset.decks.flatMap(({ name, cards: [card] }) => (card ? drawOwnCard(ruleset, name, card, words) : []));
}
