import { drawContract, drawEvent, drawTrailer, lookOf } from '@roadbook/art/haulage';
import type { HaulageRuleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import type { Face } from './face';

export async function decksOf(ruleset: HaulageRuleset, language: Language): Promise<Face[][]> {
  const { contracts, events, trailers } = ruleset;
  const look = await lookOf(ruleset, language);
  return [
    contracts.map((card) => ({ card, names: [card.id, `contract ${card.id}`], draw: () => drawContract(card, look) })),
    events.map((card) => ({ card, names: [card.id, `event ${card.id}`], draw: () => drawEvent(card, look) })),
    trailers.map((card) => ({
      card,
      names: [`trailer ${card.id}`, `trailer carries ${card.id}`, card.id],
      draw: () => drawTrailer(card, look),
    })),
  ];
}
