import { at, el, picture, type Point, type SvgNode } from '@roadbook/art';
import { chartOf, drawBoard, drawContract, drawEvent, drawRoute, lookOf } from '@roadbook/art/haulage';
import { shortestRoute, type HaulageRuleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import { laid, ownFaces } from './cards';

const frame = { width: 640, height: 400 };
/** A map's border, which stays out of the picture. */
const rim = 30;

/** A part of the map with a contract under way. */
export async function haulageScene(ruleset: HaulageRuleset): Promise<SvgNode> {
  const { board, contracts, events, settings } = ruleset;
  const look = await lookOf(ruleset, language);
  const { drawRoadWorks, drawTruck } = look;
  const [chart, [own]] = await Promise.all([chartOf(board, { look }), ownFaces(ruleset)]);
  const card = own ?? (events[0] && drawEvent(events[0], look));
  const { spaces, points } = chart;
  const scale = Math.max(1.05, frame.width / (chart.width - 2 * rim), frame.height / (chart.height - 2 * rim));
  const centre = {
    x: Math.max(chart.width * 0.4, rim + frame.width / 2 / scale),
    y: Math.max(chart.height * 0.38, rim + frame.height / 2 / scale),
  };
  const inView = (point: Point) => ({
    x: frame.width / 2 + (point.x - centre.x) * scale,
    y: frame.height / 2 + (point.y - centre.y) * scale,
  });
  const awayFrom = (aim: Point, point: Point) => Math.hypot(inView(point).x - aim.x, inView(point).y - aim.y);
  const nearest = <T>(items: T[], distance: (item: T) => number) =>
    items.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const open = points.filter((_, space) => spaces.list[space].kind === 'plain');
  const spaceNear = (aim: Point) => nearest(open.length ? open : points, (point) => awayFrom(aim, point));

  const ends = [
    { x: 70, y: 310 },
    { x: 350, y: 90 },
  ];
  const contract = nearest(contracts, ({ from, to }) => {
    const [a, b] = [from, to].map(chart.pointOf);
    return Math.min(awayFrom(ends[0], a) + awayFrom(ends[1], b), awayFrom(ends[0], b) + awayFrom(ends[1], a));
  });
  const route = shortestRoute(spaces, spaces.indexOf.get(contract.from)!, spaces.indexOf.get(contract.to)!) ?? [0];
  const trucks = [
    points[route[route.length >> 1]],
    spaceNear({ x: 150, y: 150 }),
    spaceNear({ x: 520, y: 70 }),
    spaceNear({ x: 140, y: 340 }),
  ];
  const map = drawBoard(chart);
  return picture(
    frame,
    undefined,
    el(
      'g',
      {
        transform: `translate(${frame.width / 2} ${frame.height / 2}) scale(${scale}) translate(${-centre.x} ${-centre.y})`,
      },
      map.children,
      drawRoute(
        chart,
        route.map((space) => spaces.list[space].id),
      ),
      settings.road_works && at(spaceNear({ x: 230, y: 50 }), drawRoadWorks()),
      trucks.map((point, i) =>
        at(
          point,
          el('g', { transform: 'scale(1.5)' }, drawTruck(i + 1, { trailers: i % 3 ? 0 : 1, facing: i % 2 ? -1 : 1 })),
        ),
      ),
    ),
    laid(drawContract(contract, look), { x: 360, y: 200 }, -6),
    card && laid(card, { x: 502, y: 182 }, 8),
  );
}
