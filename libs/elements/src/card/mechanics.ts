import { el } from '@roadbook/art';
import { drawOwnCard, drawTileMarks, withMarks } from '@roadbook/art/mechanics';
import type { Ruleset, Tile } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { mechanicsWords } from '@roadbook/words/mechanics';
import type { Face } from './face';

/** The engine's decks with their badges, and then the designer's own. */
export async function decksOf(ruleset: Ruleset, language: Language, plain: Face[][]): Promise<Face[][]> {
  const words = await mechanicsWords(ruleset, language);
  const marked = ({ card, draw }: Face) => {
    const face = draw();
    return ruleset.engine === 'race'
      ? el(face.tag, face.attributes, face.children, drawTileMarks(ruleset, card as Tile))
      : withMarks(face, ruleset, card);
  };
  return [
    ...plain.map((deck) => deck.map((face) => ({ ...face, draw: () => marked(face) }))),
    ...(ruleset.decks ?? []).map(({ name, cards }) =>
      cards.map((card) => ({
        card,
        names: [card.id, `card ${card.id}`, `${name} ${card.id}`],
        draw: () => drawOwnCard(ruleset, name, card, words),
      })),
    ),
  ];
}
