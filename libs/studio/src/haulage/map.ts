import { at, el, picture, through, toDom, type Child, type Point } from '@roadbook/art';
import {
  chartOf,
  cityRadius,
  drawBoard,
  drawRoute,
  lookOf,
  sitesIn,
  type Chart,
  type Framing,
  type Look,
} from '@roadbook/art/haulage';
import { drawNeutralPiece, MapMarks } from '@roadbook/art/mechanics';
import { writeLocation, type Change, type Line } from '@roadbook/lang/editor';
import { shortestRoute, type Board, type Contract, type HaulageRuleset, type Place } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';

const blankSheet: Framing = {
  onEarth: false,
  scale: 1,
  origin: { x: 0, y: 0 },
  field: { x: 16, y: 16, width: 688, height: 468 },
};

/** The closest that two places may be put. */
const placeGap = 2.4 * cityRadius;
/** The length of road that a new space is given. */
const stride = 40;
/** Where the board was laid out by itself, an edit pins this many of the other places, so that they stay put. */
const mostPinned = 300;

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The last framing holds while one place at most is new or has moved, so that the map stands still under the hand. */
function chartAfter(last: Chart | undefined, board: Board, look: Look): Promise<Chart> {
  if (board.places.length > mostPinned) return chartOf(board, { look });
  const before = last?.points.slice(0, last.board.places.length) ?? [];
  const kept = last && sitesIn(board, last.framing);
  const moved = kept?.filter((site) => !before.some((old) => apart(old, site) < 2));
  if (kept?.[0] && moved!.length < 2) return chartOf(board, { look }, { ...last!.framing, sites: kept });
  const sites = sitesIn(board, blankSheet);
  const roomy = sites?.every((site, i) => sites.slice(i + 1).every((other) => apart(site, other) > placeGap - 2));
  return chartOf(board, { look }, roomy ? { ...blankSheet, sites: sites! } : undefined);
}

/** A board as it is drawn, and what lies where on it. */
export class LiveMap {
  readonly sheet: SVGElement;
  /** For what follows the pointer. It is a layer of its own, so the map is not painted again. */
  readonly overlay: SVGElement;

  /** Most edits leave the map alone, and it is the dearest thing to draw. */
  static async of(game: HaulageRuleset, last?: LiveMap): Promise<LiveMap> {
    // Places are edited by the names that the text gives them.
    const look = { ...(await lookOf(game, language)), name: String };
    const notes = [...game.board.places, ...game.board.roads].map(({ name }) => name && look.note?.(name));
    const key = JSON.stringify([game.title, game.board, game.kinds, game.pieces, game.look?.theme, notes]);
    return last?.key === key ? last : new LiveMap(key, game, await chartAfter(last?.chart, game.board, look));
  }

  private constructor(
    private readonly key: string,
    game: HaulageRuleset,
    readonly chart: Chart,
  ) {
    const sheet = (this.sheet = toDom(drawBoard(chart, { title: game.title })));
    // Roads are thin and their spaces cover them, so each has a wider strip to click, under the places.
    const strips = chart.roads.map((d, road) => el('path', { d, 'data-road': road, class: 'strip' }));
    sheet.querySelector('[data-place]')?.before(toDom(el('g', {}, strips)));
    const pieces = game.pieces?.map(({ name, starts }) => at(chart.pointOf(starts), drawNeutralPiece(game, name)));
    sheet.append(toDom(el('g', { 'pointer-events': 'none' }, new MapMarks(chart, game).badges, pieces)));
    this.overlay = toDom(picture(chart, undefined));
    this.overlay.classList.add('overlay');
  }

  lay(...drawings: Child[]): void {
    this.overlay.replaceChildren(toDom(el('g', {}, drawings)));
  }

  /** A place at a point where it is not yet, with its roads to these others. */
  ghost({ x, y }: Point, ends: string[]): void {
    const d = ends.map((end) => through([this.chart.pointOf(end), { x, y }])).join('');
    this.lay(el('g', { class: 'ghost' }, el('path', { d }), el('circle', { cx: x, cy: y, r: cityRadius })));
  }

  neighboursOf(name: string): string[] {
    return this.chart.board.roads.flatMap(({ from, to }) => (from === name ? [to] : to === name ? [from] : []));
  }

  showRoute(contract?: Contract): void {
    const { spaces } = this.chart;
    const [from, to] = [contract?.from, contract?.to].map((name) => spaces.indexOf.get(name!));
    const route = from === undefined || to === undefined ? undefined : shortestRoute(spaces, from, to);
    this.lay(
      route &&
        drawRoute(
          this.chart,
          route.map((space) => spaces.list[space].id),
        ),
    );
  }

  /** The index of the nearest space within `reach`. The places come first among them. */
  spaceNear(point: Point, reach: number, placesOnly: boolean): number | undefined {
    const { points, board } = this.chart;
    const distances = points.slice(0, placesOnly ? board.places.length : undefined).map((it) => apart(it, point));
    const least = distances.reduce((least, distance) => Math.min(least, distance), reach);
    return distances.includes(least) ? distances.indexOf(least) : undefined;
  }

  isFree(point: Point, except?: string): boolean {
    const { board, points } = this.chart;
    return board.places.every(({ name }, i) => name === except || apart(points[i], point) >= placeGap);
  }

  /** The point of the sheet that has the most room, for a city that is added without a pointer. */
  freePoint(): Point {
    const { field, points } = this.chart;
    const steps = [3, 2, 4, 1, 5];
    const spots = steps.flatMap((i) =>
      steps.map((j) => ({ x: field.x + (field.width * i) / 6, y: field.y + (field.height * j) / 6 })),
    );
    const room = (spot: Point) =>
      points.reduce((least, point) => Math.min(least, apart(point, spot)), field.height / 2);
    return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }

  spacesBetween(from: string, to: string): number {
    return Math.max(1, Math.round(apart(this.chart.pointOf(from), this.chart.pointOf(to)) / stride) - 1);
  }

  locationAt({ x, y }: Point): string {
    return writeLocation(this.chart.locationAt({ x: Math.round(x), y: Math.round(y) }));
  }

  /** Gives the places that have no position the one that they are drawn at. */
  pins(places: Line<Place>[]): Change[] {
    const loose = places.filter(({ made }) => made && !made.at).slice(0, mostPinned);
    return loose.map((line) => ({
      do: 'set',
      line,
      fields: { at: this.locationAt(this.chart.pointOf(line.made!.name)) },
    }));
  }
}
