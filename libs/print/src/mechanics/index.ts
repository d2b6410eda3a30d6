/* What the printed game needs for counters, owners, kinds, own decks and actions, in either engine. */
import { cardSize, drawOwnBack, drawOwnCard } from '@roadbook/art/mechanics';
import type { Ruleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { mechanicsWords } from '@roadbook/words/mechanics';
import { hasMechanics } from '@roadbook/ruleset';
import { cardScale, pieceOf, times, type Kit, type Part } from '../kit';
import { printWords } from '../words';
import { key, playerAids, rowLabels } from './aids';
import { flags, neutralPieces } from './markers';
import { componentsOf, type Printing } from './printing';
import { answerSlips, roundTracker, trackers } from './trackers';

function ownCards({ ruleset, rules }: Printing) {
  return (ruleset.decks ?? []).flatMap(({ name, cards }) => {
    const back = drawOwnBack(ruleset, name);
    return cards.flatMap((card) => {
      const face = drawOwnCard(ruleset, name, card, rules);
      return times(card.count, () => ({
        ...pieceOf(cardSize, cardScale),
        face,
        back,
        name: `${card.title} (${name})`,
      }));
    });
  });
}

/** An engine's kit, with all that the game's own mechanics add to it. */
export async function withMechanics(kit: Kit, ruleset: Ruleset, language: Language): Promise<Kit> {
  if (!hasMechanics(ruleset)) return kit;
  const [words, rules] = await Promise.all([printWords.in(language), mechanicsWords(ruleset, language)]);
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
  ];
  const cards: Part = { name: 'ownCards', layout: 'cards', groups: [ownCards(printing)] };
  // All that is printed on both sides stays together.
  const twoSided = kit.parts.findLastIndex(({ layout }) => layout === 'cards') + 1;
  const json = JSON.stringify(ruleset);
  const needs = [
    { when: /"to":"(dice|die_sides)"/, need: words.moreDice },
    { when: /"op":"roll"/, need: words.rolledDice },
    { when: /"how":"random"|"a random /, need: words.lots },
  ].flatMap(({ when, need }) => (when.test(json) ? need : []));
  return {
    parts: [...kit.parts.toSpliced(twoSided, 0, cards), { name: 'mechanics', layout: 'loose', groups: [aids] }],
    needs: [...new Set([...kit.needs, ...needs, words.pencil])],
  };
}
