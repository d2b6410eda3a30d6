import type { Side, Surface, TileRoad } from '@roadbook/ruleset';
import type { Child } from '../svg';
import { isBridge, outward, turned } from './geometry';
import { black, box, cream, d, line, moved, shade, shape } from './shapes';

/* Roads are drawn about the tile's centre. Surfaces differ in width, tone and marking, so also in grey. */

export const roadWidth: Record<Surface, number> = { gravel: 25, paved: 33, highway: 45 };

/** From one side to another, by a bend of that radius if they are neighbours. */
function way(from: Side, to: Side, radius: number) {
  const [a, b] = [outward[from], outward[to]];
  const start = d`M${a.x * 50} ${a.y * 50}`;
  const end = d`L${b.x * 50} ${b.y * 50}`;
  if (to === turned(from, 2)) return start + end;
  const sweep = to === turned(from, 1) ? 0 : 1;
  return (
    start + d`L${a.x * radius} ${a.y * radius}A${radius} ${radius} 0 0 ${sweep} ${b.x * radius} ${b.y * radius}` + end
  );
}

const stub = (side: Side, until: number) => {
  const { x, y } = outward[side];
  return d`M${x * 50} ${y * 50}L${x * until} ${y * until}`;
};

/** The whole roadway, and the part of it that bears a centre line: a junction's middle has none. */
function layout({ surface, sides }: TileRoad): [roadway: string, marked: string] {
  const half = roadWidth[surface] / 2;
  if (sides.length === 1) return [stub(sides[0], -34), stub(sides[0], 33)];
  if (sides.length === 2) return [way(sides[0], sides[1], 50), way(sides[0], sides[1], 50)];
  const ways = sides.flatMap((from, i) => sides.slice(i + 1).map((to) => way(from, to, half + 9)));
  const through = sides.length === 3 ? sides.filter((side) => sides.includes(turned(side, 2))) : [];
  const marks = sides.map((side) => stub(side, through.includes(side) ? 0 : half + 2));
  return [ways.join(''), marks.join('')];
}

const pebbles = (dashes: string, offset: number) => ({
  'stroke-dasharray': dashes,
  'stroke-dashoffset': offset,
  'stroke-linecap': 'round',
});

const looks: Record<Surface, (roadway: string, marked: string, width: number) => Child> = {
  gravel: (roadway, marked, width) => [
    line(roadway, '#a58349', width + 3),
    line(roadway, '#e6cd96', width),
    line(roadway, '#b39257', width - 6, { 'stroke-dasharray': '1.6 5 2.4 7.5 1.2 4' }),
    line(roadway, '#d5b679', width - 11),
    line(roadway, '#e6cd96', 7),
    line(marked, '#9b7b47', 2.4, pebbles('0.1 9 0.1 14', -5)),
  ],
  paved: (roadway, marked, width) => [
    line(roadway, '#d8d6cc', width + 4),
    line(roadway, '#85898e', width),
    line(marked, cream, 2.4, { 'stroke-dasharray': '11 9', 'stroke-dashoffset': -4.5 }),
  ],
  highway: (roadway, marked, width) => [
    line(roadway, '#2b2e35', width),
    line(roadway, cream, width - 4),
    line(roadway, '#2b2e35', width - 7.5),
    line(marked, '#f7c437', 6),
    line(marked, '#2b2e35', 2),
  ],
};

const drawRoad = (road: TileRoad) => looks[road.surface](...layout(road), roadWidth[road.surface]);

function drawDeck(road: TileRoad) {
  const half = roadWidth[road.surface] / 2 + 2;
  const across = outward[road.sides[0]].x !== 0;
  // Mirrored, not turned, so that the shadow still falls to the lower right.
  const lying = (...parts: Child[]) => moved(across ? 'matrix(0 1 1 0 0 0)' : 'scale(1)', parts);
  const parapets = [-half, half].map((x) => d`M${x * 1.2} -40L${x} -33V33L${x * 1.2} 40`).join('');
  return [
    lying(
      shape(d`M${half} -42Q${half + 13} 0 ${half} 42Z`, black, shade),
      shape(d`M${half} -46Q${half + 26} 0 ${half} 46Z`, black, shade),
      box(-half - 5, -32, 5, 64, black, shade),
    ),
    drawRoad(road),
    lying(line(parapets, '#7a2f22', 6, { 'stroke-linecap': 'round' }), line(parapets, '#dd6a4a', 3.4)),
  ];
}

export const drawRoads = (roads: TileRoad[]): Child =>
  isBridge(roads) ? [drawRoad(roads[1]), drawDeck(roads[0])] : roads.map(drawRoad);
