/* What the printed game needs for counters, owners, kinds, own decks and actions, in either engine. */
import { cardSize, drawOwnBack, drawOwnCard } from '@roadbook/art/mechanics';
import type { Ruleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { mechanicsWords } from '@roadbook/words/mechanics';
import { hasMechanics } from '@roadbook/ruleset';
import { cardScale, pieceOf, times, type Kit, type Part } from '../kit';
import { printWords } from '../words';
import { diceOf } from './dice';
import { key, playerAids, rowLabels } from './aids';
import { flags, lots, neutralPieces } from './markers';
import { componentsOf, type Printing } from './printing';
import { answerSlips, roundTracker, trackers } from './trackers';

function ownCards({ ruleset, rules }: Printing) {
  return (ruleset.decks ?? []).flatMap(({ name, cards }) => {
    const back = drawOwnBack(ruleset, name, rules);
    return cards.flatMap((card) => {
      const face = drawOwnCard(ruleset, name, card, rules);
      return times(card.count, () => ({
        ...pieceOf(cardSize, cardScale),
        face,
        back,
        deck: `deck ${name}`,
        name: `${rules.name(card.title)} (${rules.name(name)})`,
      }));
    });
  });
}

/** An engine's kit, with all that the game's own mechanics add to it. */
export async function withMechanics(kit: Kit, ruleset: Ruleset, language: Language): Promise<Kit> {
  const words = await printWords.in(language, ruleset);
  const needs = [...kit.needs.slice(0, 1), ...diceOf(ruleset, words), ...kit.needs.slice(1)];
  if (!hasMechanics(ruleset)) return { ...kit, needs };
  const rules = await mechanicsWords(ruleset, language);
  const printing = { ruleset, words, rules, players: times(ruleset.settings.players.max, (i) => i + 1) };
  const components = componentsOf(ruleset);
  const aids = [
    ...playerAids(printing),
    ...key(printing),
    ...rowLabels(printing),
    ...trackers(printing),
    ...roundTracker(printing),
    ...(components.has('answerSlip') ? answerSlips(printing) : []),
    ...(components.has('flag') ? flags(printing) : []),
    ...neutralPieces(printing),
    ...lots(printing),
  ];
  const cards: Part = { name: 'ownCards', layout: 'cards', groups: [ownCards(printing)] };
  // All that is printed on both sides stays together.
  const twoSided = kit.parts.findLastIndex(({ layout }) => layout === 'cards') + 1;
  // A handful of pieces is not worth a page.
  const pieces = kit.parts.filter(({ name }) => name === 'counters');
  const parts = kit.parts.toSpliced(twoSided, 0, cards).filter((part) => !pieces.includes(part));
  const loose = [...pieces.flatMap(({ groups }) => groups.flat()), ...aids];
  return {
    parts: [...parts, { name: 'mechanics', layout: 'loose', groups: [loose] }],
    needs: [...new Set([...needs, words.pencil])],
  };
}
