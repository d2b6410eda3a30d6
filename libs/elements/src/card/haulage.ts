import { drawContract, drawEvent, drawTrailer } from '@roadbook/art/haulage';
import type { HaulageRuleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { ruleWords } from '@roadbook/words/rules';
import type { Face } from './face';

export async function decksOf(ruleset: HaulageRuleset, language: Language): Promise<Face[][]> {
  const { contracts, events, trailers } = ruleset;
  const words = await ruleWords(ruleset, language);
  return [
    contracts.map((card) => ({ card, names: [card.id, `contract ${card.id}`], draw: () => drawContract(card, words) })),
    events.map((card) => ({ card, names: [card.id, `event ${card.id}`], draw: () => drawEvent(card, words) })),
    trailers.map((card) => ({
      card,
      names: [`trailer ${card.id}`, `trailer carries ${card.id}`, card.id],
      draw: () => drawTrailer(card, words),
    })),
  ];
}
