import { at, picture, toDom, type SvgNode } from '@roadbook/art';
import { chartOf, drawBoard, drawStop, icon, lookOf, parkingSpot } from '@roadbook/art/haulage';
import type { Reach } from '@roadbook/runtime';
import type { ReachQuery } from '@roadbook/runtime/haulage';
import { nameKey } from '@roadbook/lang/text';
import { hasMechanics, InputError, limits, type HaulageRuleset } from '@roadbook/ruleset';
import type { BoardWords } from './words';
import { html } from 'lit';
import type { BoardDrawing, BoardElement } from './drawing';

/** The engine decides where a truck may stop, and loads only for a board that asks. */
async function stopsOf(ruleset: HaulageRuleset, query: ReachQuery): Promise<Reach> {
  const [{ Rulebook }, { reach }] = await Promise.all([
    import('@roadbook/runtime'),
    import('@roadbook/runtime/haulage'),
  ]);
  const rulebook = await Rulebook.open(ruleset);
  try {
    return reach(rulebook, query);
  } finally {
    rulebook.close();
  }
}

export async function drawingOf(
  element: BoardElement,
  ruleset: HaulageRuleset,
  words: BoardWords,
): Promise<BoardDrawing> {
  const { board, title, settings } = ruleset;
  const look = await lookOf(ruleset, element.language);
  const { drawRoadWorks, drawTruck } = look;
  const chart = await chartOf(board, { look });
  const ids = new Map(chart.spaces.list.map(({ id }) => [nameKey(id), id]));

  function spaces(attribute: 'from' | 'blocked' | 'full'): string[] {
    const text = element[attribute]?.trim() ?? '';
    // A name may itself hold a comma.
    const names = attribute === 'from' || ids.has(nameKey(text)) ? [text] : text.split(',').map((name) => name.trim());
    return names.filter(Boolean).map((name) => {
      if (!ids.has(nameKey(name))) throw new InputError(words.noSuchSpace(attribute, name, board.places[0]?.name));
      return ids.get(nameKey(name))!;
    });
  }

  async function marks() {
    const [[from], blocked, full] = [spaces('from'), spaces('blocked'), spaces('full')];
    const given = String(element.steps ?? '').trim();
    const steps = /^\d+$/.test(given) ? Number(given) : 0;
    if (given && (steps < 1 || steps > limits.dieSides)) throw new InputError(words.badSteps(given, limits.dieSides));
    if (given && !from) throw new InputError(words.stepsNeedFrom);
    const { exact, short } = steps ? await stopsOf(ruleset, { from, steps, blocked, full }) : { exact: [], short: [] };

    const put = (id: string, ...pieces: SvgNode[]) => at(chart.pointOf(id), pieces);
    const stops = [...new Set([...exact, ...short])].map((id) => {
      const kind = !short.includes(id) ? 'exact' : exact.includes(id) ? 'both' : 'short';
      const stop = put(id, drawStop(kind));
      Object.assign(stop.attributes, { 'data-stop': kind, 'data-space': id });
      return stop;
    });
    const parked = Math.min(2, settings.trucks_per_space);
    const crowd = Array.from({ length: parked }, (_, i) => at(parkingSpot(i, parked), drawTruck(i + 2)));
    const key = (kind: 'exact' | 'short') => html`<span>${toDom(icon(drawStop(kind)))}${words[kind]}</span>`;
    return {
      overlay: picture(
        chart,
        undefined,
        blocked.map((id) => put(id, drawRoadWorks())),
        full.map((id) => put(id, ...crowd)),
        stops,
        from && put(from, drawTruck(1)),
      ),
      caption: steps
        ? html`<b>${words.drive(from, steps)}</b>${key('exact')}${key('short')}<span class="unseen"
              >${words.stops(exact, short)}</span
            >`
        : undefined,
    };
  }

  const sheet = drawBoard(chart, { title });
  if (hasMechanics(ruleset)) sheet.children.push((await import('./mechanics')).drawOnMap(chart, ruleset));

  return {
    box: { x: 0, y: 0, width: chart.width, height: chart.height },
    sheet,
    inWords: html`<ul>
      ${board.roads.map(({ from, to, spaces, oneWay }) => html`<li>${words.road(from, to, spaces.length + 1, oneWay)}</li>`)}
    </ul>`,
    marks,
  };
}
