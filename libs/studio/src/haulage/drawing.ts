import { drawContract, drawEvent, drawTrailer } from '@roadbook/art/haulage';
import { withMarks } from '@roadbook/art/mechanics';
import type { HaulageRuleset } from '@roadbook/ruleset';
import { ruleWords } from '@roadbook/words/rules';
import { language } from '@roadbook/shell';
import type { Drawing, TextLinks } from '../drawing';
import { words } from '../words';
import { liveMap } from './map';

/** Most edits leave the map alone, and it is the dearest thing to draw. */
let last: { key: string; map: ReturnType<typeof liveMap> } | undefined;

export async function draw(ruleset: HaulageRuleset, links: TextLinks): Promise<Drawing> {
  const { title, board, kinds, pieces, contracts, events, trailers } = ruleset;
  const key = JSON.stringify([title, board, kinds, pieces]);
  if (last?.key !== key) last = { key, map: liveMap(ruleset, links) };
  const [map, rules] = await Promise.all([last.map, ruleWords(ruleset, language)]);
  return {
    board: map.view,
    hint: words.mapHint,
    decks: {
      contracts: contracts.map((card) => ({
        card,
        draw: () => withMarks(drawContract(card, rules), ruleset, card),
        point: (on) => map.showRoute(on ? card : undefined),
      })),
      events: events.map((card) => ({ card, draw: () => withMarks(drawEvent(card, rules), ruleset, card) })),
      trailers: trailers.map((card) => ({ card, draw: () => withMarks(drawTrailer(card, rules), ruleset, card) })),
    },
  };
}
