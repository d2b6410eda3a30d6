import { at, el, picture, through, toDom, type Point, type SvgNode } from '@roadbook/art';
import { chartOf, cityRadius, drawBoard, drawRoute } from '@roadbook/art/haulage';
import { drawNeutralPiece, MapMarks } from '@roadbook/art/mechanics';
import { viewport, type Viewport } from '@roadbook/elements/viewport';
import { shortestRoute, type Contract, type HaulageRuleset, type Location } from '@roadbook/ruleset';
import { html } from 'lit';
import { language } from '@roadbook/shell';
import type { TextLinks } from '../drawing';
import { words } from '../words';

/** In pixels. A press that strays less is a click. */
const slack = 5;
/** Where the board was laid out by itself, a drag pins this many of the other places, so that they stay put. */
const mostPinned = 300;

/** The map, on which a click goes to the text and a place can be dragged. */
export async function liveMap(ruleset: HaulageRuleset, links: TextLinks) {
  const { board, title, pieces = [] } = ruleset;
  const chart = await chartOf(board);
  const { indexOf, list } = chart.spaces;
  const sheet = toDom(drawBoard(chart, { title }));
  // Roads are thin and their spaces cover them, so each has a wider strip to click, under the places.
  const strips = chart.roads.map((d, road) => el('path', { d, 'data-road': road, class: 'strip' }));
  sheet.querySelector('[data-place]')?.before(toDom(el('g', {}, strips)));
  const standing = pieces.map(({ name, starts }) => at(chart.pointOf(starts), drawNeutralPiece(ruleset, name)));
  sheet.append(toDom(el('g', { 'pointer-events': 'none' }, new MapMarks(chart, ruleset).badges, standing)));
  const overlay = toDom(picture(chart, undefined));
  overlay.classList.add('overlay');
  const lay = (node?: SvgNode) => overlay.replaceChildren(...(node ? [toDom(node)] : []));

  function ghost(name: string, { x, y }: Point): SvgNode {
    const ends = board.roads.flatMap(({ from, to }) => (from === name ? [to] : to === name ? [from] : []));
    const d = ends.map((end) => through([chart.pointOf(end), { x, y }])).join('');
    return el('g', { class: 'ghost' }, el('path', { d }), el('circle', { cx: x, cy: y, r: cityRadius }));
  }

  function drop(name: string, point: Point) {
    const loose = board.places.filter((place) => !place.at && place.name !== name).slice(0, mostPinned);
    const pins = loose.map(({ name }): [string, Location] => [name, chart.locationAt(chart.pointOf(name))]);
    links.move([[name, chart.locationAt(point)], ...pins]);
  }

  function grab(press: PointerEvent, name: string) {
    const window = sheet.closest<Viewport>('roadbook-viewport')!;
    const [home, held] = [chart.pointOf(name), window.pointAt(press)];
    const ended = new AbortController();
    const { signal } = ended;
    let point: Point | undefined;
    const follow = (move: PointerEvent) => {
      if (!point && Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY) < slack) return;
      const { x, y } = window.pointAt(move);
      lay(ghost(name, (point = { x: home.x + x - held.x, y: home.y + y - held.y })));
    };
    signal.addEventListener('abort', () => lay());
    sheet.setPointerCapture(press.pointerId);
    sheet.addEventListener('pointermove', follow, { signal });
    sheet.addEventListener('pointerup', () => (point ? drop(name, point) : links.goTo({ place: name })), { signal });
    sheet.addEventListener('lostpointercapture', () => ended.abort(), { signal });
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && ended.abort(), { signal });
  }

  const under = (event: Event, name: string) =>
    (event.target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  sheet.addEventListener('pointerdown', (press) => {
    const name = under(press, 'place');
    if (!name || press.button !== 0 || !press.isPrimary) return;
    // The map must not pan, and the editor keeps the focus for an undo.
    press.stopPropagation();
    press.preventDefault();
    grab(press, name);
  });
  sheet.addEventListener('click', (click) => {
    const road = under(click, 'road');
    if (road) links.goTo({ road: Number(road) });
  });

  const box = { x: 0, y: 0, width: chart.width, height: chart.height };
  return {
    view: viewport({ box, label: words.tabs.board, language, content: html`${sheet}${overlay}`, embedded: false }),
    showRoute(contract?: Contract) {
      const route = contract && shortestRoute(chart.spaces, indexOf.get(contract.from)!, indexOf.get(contract.to)!);
      lay(
        route &&
          drawRoute(
            chart,
            route.map((space) => list[space].id),
          ),
      );
    },
  };
}
