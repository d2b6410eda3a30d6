import { drawContract, drawEvent, drawTrailer, lookOf } from '@roadbook/art/haulage';
import { withMarks } from '@roadbook/art/mechanics';
import type { Contract, EventCard, HaulageRuleset, Trailer } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import type { FaceOf } from '../engine-parts';

export async function facesOf(ruleset: HaulageRuleset): Promise<Record<string, FaceOf>> {
  const say = await lookOf(ruleset, language);
  return {
    contracts: (card: Contract) => ({
      text: say.contract(card),
      draw: () => withMarks(drawContract(card, say), ruleset, card),
    }),
    trailers: (card: Trailer) => ({
      text: say.trailer(card),
      draw: () => withMarks(drawTrailer(card, say), ruleset, card),
    }),
    events: (card: EventCard) => ({
      text: say.effects(card.effects),
      draw: () => withMarks(drawEvent(card, say), ruleset, card),
    }),
  };
}
