import { palette } from '../../palette';
import { at, el, picture, through, type Child, type Point, type SvgNode } from '../../svg';
import { drawText, font } from '../../text';
import { drawBackdrop } from './backdrop';
import type { Chart } from './chart';
import { Clutter } from './clutter';
import { drawFrame, drawGrid, drawOrnaments } from './frame';
import type { Label } from './labels';
import { cityRadius, clamp, spaceRadius } from './measures';
import { disc, inks, stamped, stroke } from './strokes';

const skylines = [
  'M-7.5 5.5V-1l2.5-2.5L-2.5-1V-4L0-9l2.5 5V0h5V5.5Z',
  'M-7.5 5.5V0h3V-5l2-3 2 3V-1H2l2.8-3L7.5-1V5.5Z',
  'M-7.5 5.5V-2H-4V0l3-2.5 2 2V-5l2-3.5L5-5V1H7.5V5.5Z',
];

/** The empty board. Places and their names carry `data-place`, and roads `data-road` with their index. */
export function drawBoard(chart: Chart, { title }: { title?: string } = {}): SvgNode {
  title &&= chart.look?.name(title) ?? title;
  const ornaments = new Clutter();
  const corners = drawOrnaments(chart, title, ornaments);
  return picture(
    chart,
    title,
    el(
      'g',
      { 'font-family': font, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
      drawBackdrop(chart, ornaments),
      drawGrid(chart),
      drawFrame(chart),
      corners,
      drawRoads(chart),
      el('g', { 'pointer-events': 'none' }, chart.labels.map(drawLeader), drawArrows(chart), drawSpaces(chart)),
      drawPlaces(chart),
      chart.labels.map((label) => drawLabel(label, chart)),
    ),
  );
}

/** Each road has a casing of its own, so that two that cross look like a flyover and not like a junction. */
const drawRoads = ({ roads, courses, look }: Chart): Child =>
  roads.map((d, road) =>
    el(
      'g',
      { 'data-road': road },
      courses[road].atSea
        ? [stroke(d, inks.sea, 6.6, { opacity: 0.5 }), stroke(d, inks.ferry, 2.6, { 'stroke-dasharray': '3 5' })]
        : (look?.drawRoad?.(d) ?? [stroke(d, inks.casing, 6.6), stroke(d, inks.road, 4.4)]),
    ),
  );

const drawArrows = ({ board, courses }: Chart): Child =>
  courses.map(
    ({ gaps }, road) =>
      board.roads[road].oneWay &&
      gaps.map(({ angle, ...point }) =>
        at(
          point,
          el('path', {
            d: 'M6.5 0-5-7.5-3 0-5 7.5Z',
            transform: `rotate(${Math.round((angle * 180) / Math.PI)})`,
            fill: inks.sign,
            stroke: palette.white,
            'stroke-width': 1,
          }),
        ),
      ),
  );

const drawDiscs = (points: Point[], radius: number, width: number) =>
  points.length > 0 &&
  el('path', { d: stamped(points, disc(radius)), fill: inks.space, stroke: inks.casing, 'stroke-width': width });

const drawTriangles = (points: Point[]) =>
  points.length > 0 && [
    el('path', {
      d: stamped(points, 'm0-9.5l9 15.5h-18z'),
      fill: palette.white,
      stroke: palette.white,
      'stroke-width': 4.6,
    }),
    stroke(stamped(points, 'm0-9.5l9 15.5h-18z'), palette.red, 2.8),
    stroke(stamped(points, 'm0-3.2v3.4m0 2.5v.1'), palette.ink, 1.6),
  ];

function drawSpaces({ spaces, points }: Chart): Child {
  const onRoads = (kind: string) =>
    points.filter((_, i) => spaces.list[i].kind === kind && spaces.list[i].road !== undefined);
  return [drawDiscs(onRoads('plain'), spaceRadius - 1.5, 1.2), drawTriangles(onRoads('event'))];
}

const drawPlaces = ({ board, points, look }: Chart): Child =>
  board.places.map(({ name, kind }, place) => {
    const point = [points[place]];
    const symbol = {
      city: () => [
        el('path', {
          d: stamped(point, disc(cityRadius)),
          fill: palette.card,
          stroke: inks.casing,
          'stroke-width': 1.2,
        }),
        el('path', { d: stamped(point, disc(cityRadius - 2.2)), fill: inks.city }),
        at(point[0], el('path', { d: skylines[name.length % 3], fill: palette.card, transform: 'scale(.9)' })),
      ],
      junction: () => [
        drawDiscs(point, spaceRadius + 0.5, 1.4),
        el('path', { d: stamped(point, disc(2.8)), fill: inks.city }),
      ],
      event: () => drawTriangles(point),
    };
    return el('g', { 'data-place': name }, el('title', {}, look?.name(name) ?? name), symbol[kind]());
  });

function drawLeader({ leader, box }: Label): Child {
  if (!leader) return undefined;
  const nearest = { x: clamp(leader.x, box.x, box.x + box.width), y: clamp(leader.y, box.y, box.y + box.height) };
  return stroke(through([leader, nearest]), inks.text, 0.8);
}

function drawLabel({ text, place, road, box, size, bold }: Label, { board }: Chart): Child {
  const type = { x: box.x + box.width / 2, y: box.y + size * 0.92, size, bold, 'text-anchor': 'middle' };
  if (road !== undefined) {
    return el(
      'g',
      { 'data-road': road },
      el('rect', {
        ...box,
        y: box.y - 1,
        height: box.height + 2,
        rx: 2,
        fill: inks.sign,
        stroke: palette.white,
        'stroke-width': 0.8,
      }),
      drawText(text, { ...type, fill: palette.white }),
    );
  }
  // The halo is a text of its own, since a PDF cannot paint a stroke under its fill.
  return el(
    'g',
    { 'data-place': board.places[place!].name, 'font-style': bold ? undefined : 'italic' },
    drawText(text, { ...type, fill: 'none', stroke: inks.land, 'stroke-width': 3, 'stroke-opacity': 0.85 }),
    drawText(text, { ...type, fill: inks.text }),
  );
}
