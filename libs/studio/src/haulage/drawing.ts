import { drawContract, drawEvent, drawTrailer } from '@roadbook/art/haulage';
import type { HaulageRuleset } from '@roadbook/ruleset';
import { ruleWords } from '@roadbook/words/rules';
import { language } from '@roadbook/shell';
import type { Drawing, TextLinks } from '../drawing';
import { words } from '../words';
import { liveMap } from './map';

/** Most edits leave the map alone, and it is the dearest thing to draw. */
let last: { key: string; map: ReturnType<typeof liveMap> } | undefined;

export async function draw(ruleset: HaulageRuleset, links: TextLinks): Promise<Drawing> {
  const { title, board, contracts, events, trailers } = ruleset;
  const key = JSON.stringify([title, board]);
  if (last?.key !== key) last = { key, map: liveMap(board, title, links) };
  const [map, rules] = await Promise.all([last.map, ruleWords(ruleset, language)]);
  return {
    board: map.view,
    hint: words.mapHint,
    decks: {
      contracts: contracts.map((card) => ({
        card,
        draw: () => drawContract(card, rules),
        point: (on) => map.showRoute(on ? card : undefined),
      })),
      events: events.map((card) => ({ card, draw: () => drawEvent(card, rules) })),
      trailers: trailers.map((card) => ({ card, draw: () => drawTrailer(card, rules) })),
    },
  };
}
