import { placeNameOf, type HaulageRuleset } from '@roadbook/ruleset';
import type { Chart } from '../haulage/map/chart';
import { around, Clutter, contains } from '../haulage/map/clutter';
import { radiusOf, spaceRadius } from '../haulage/map/measures';
import { inks, stroke } from '../haulage/map/strokes';
import { at, el, through, type Box, type Child, type Point, type SvgNode } from '../svg';
import { drawBadge, drawFlag, drawPile, markSize, pilesOf, pileWidth } from './marks';

/** What lies on a place, as a view has it. */
export interface PlaceMarks {
  owner?: number | null;
  counters?: Record<string, number>;
  /** The counters for each player and place, by player. */
  players?: Record<string, number>[];
}

const gaps = [-2, 3, 9, 17, 28, 42];
// Above first, since trucks park beside and below one another.
const angles = [12, 14, 10, 13, 11, 4, 2, 6, 15, 9, 3, 5, 0, 8, 1, 7].map((n) => (n * Math.PI) / 8);

const layer = (marks: Child) => el('g', { 'pointer-events': 'none' }, marks);

/**
 * Lays marks beside the places and roads of a map, never on a name or on one another. A mark keeps the spot that it first
 * got, so nothing jumps as the game goes on.
 */
export class MapMarks {
  /** The badges of all places and roads. They never change. */
  readonly badges: SvgNode;
  private readonly anchors = new Map<string, Point & { radius: number }>();
  private readonly spots = new Map<string, Point & { far: boolean }>();
  private readonly taken = new Clutter();

  constructor(
    private readonly chart: Chart,
    private readonly ruleset: HaulageRuleset,
  ) {
    const { places, roads } = chart.board;
    for (const { box } of chart.labels) this.taken.add(box);
    for (const point of chart.points) this.taken.add(around(point, spaceRadius - 3), 40);
    places.forEach((place, i) => this.anchors.set(place.name, { ...chart.points[i], radius: radiusOf(place) }));
    const named = roads.flatMap((road, i) => {
      const [name, { gaps }] = [placeNameOf(road), chart.courses[i]];
      if (name === undefined) return [];
      this.anchors.set(name, { ...gaps[gaps.length >> 1], radius: 3 });
      return [{ name, is: road.is }];
    });
    this.badges = layer(
      [...places, ...named].map(({ name, is = [] }) =>
        is.map((kind) => this.beside(name, `kind ${kind}`, markSize - 1, drawBadge(ruleset, kind))),
      ),
    );
  }

  /** Where a place lies, or the middle of a road. */
  pointOf(place: string): Point {
    return this.anchors.get(place)!;
  }

  /** Flags and chips. Of the counters for each player and place, it shows those of `player`. */
  draw(places: Record<string, PlaceMarks>, player?: number | null): SvgNode {
    const piles = (place: string, counters?: Record<string, number>, whose?: number) =>
      pilesOf(counters).map(([name, value]) => {
        // A pile moves only when it outgrows its spot.
        const width = pileWidth(value, whose);
        return this.beside(place, `${name} ${Math.round(width)}`, width, drawPile(this.ruleset, name, value, whose));
      });
    return layer(
      Object.entries(places).map(([place, { owner, counters, players }]) => [
        !!owner && this.beside(place, 'owner', markSize, drawFlag(owner)),
        piles(place, counters),
        !!player && piles(place, players?.[player - 1], player),
      ]),
    );
  }

  private beside(place: string, what: string, width: number, mark: SvgNode): Child {
    const [anchor, key] = [this.anchors.get(place)!, `${place}\n${what}`];
    if (!this.spots.has(key)) this.spots.set(key, this.freeSpot(anchor, width));
    const spot = this.spots.get(key)!;
    const reach = anchor.radius / Math.hypot(spot.x - anchor.x, spot.y - anchor.y);
    const rim = { x: anchor.x + (spot.x - anchor.x) * reach, y: anchor.y + (spot.y - anchor.y) * reach };
    return [spot.far && stroke(through([rim, spot]), inks.text, 0.8), at(spot, mark)];
  }

  /** The cheapest spot nearby. Where there is none, the mark lies on the place itself. */
  private freeSpot({ x, y, radius }: Point & { radius: number }, width: number) {
    const height = markSize - 2;
    const boxAt = (spot: Point): Box => ({ x: spot.x - width / 2, y: spot.y - height / 2, width, height });
    let best = { cost: Infinity, x, y, far: false };
    for (const gap of gaps) {
      if (best.cost <= gap * 2) break;
      angles.forEach((angle, rank) => {
        const spot = {
          x: x + Math.cos(angle) * (radius + gap + width / 2),
          y: y + Math.sin(angle) * (radius + gap + height / 2),
        };
        if (!contains(this.chart.field, boxAt(spot))) return;
        const cost = gap * 2 + rank * 0.1 + this.taken.cost(boxAt(spot)) + this.chart.clutter.cost(around(spot, 4));
        if (cost < best.cost) best = { cost, ...spot, far: gap > 5 };
      });
    }
    this.taken.add(boxAt(best));
    return best;
  }
}
