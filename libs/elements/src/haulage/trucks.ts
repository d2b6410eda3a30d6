import type { Point } from '@roadbook/art';
import { parkingSpot } from '@roadbook/art/haulage';
import { nothing, svg } from 'lit';
import { stepTime } from '../table/pace';
import { drawn } from './cards';
import type { TableModel } from './model';

const translate = ({ x, y }: Point) => `translate(${x}px,${y}px)`;

/** The trucks on the map, and their drives. */
export class Trucks {
  /** For each player, from 0: where the truck stood last, and whether it came from the west (1) or the east (-1). */
  private spaces: (string | null)[] = [];
  private facing: number[] = [];
  /** Drives that are still to be shown, each from where it began. */
  private drives = new Map<number, Point[]>();

  constructor(private readonly model: TableModel) {}

  /** Returns the points that trucks have just driven through. */
  changed(): Point[] {
    const { view, chart, frame } = this.model;
    const before = this.spaces;
    this.spaces = view.players.map(({ space }) => space);
    this.spaces.forEach((space, i) => {
      const from = before[i];
      if (!space || !from || space === from) return;
      const route = frame.scene.fresh.flatMap((event) =>
        event.player === i + 1 && 'route' in event ? event.route : [],
      );
      const points = [from, ...route.slice(0, -1), space].map(chart.pointOf);
      this.facing[i] = chart.pointOf(space).x < points[0].x ? -1 : 1;
      this.drives.set(i + 1, route.length && !frame.still ? points : []);
    });
    return [...this.drives.values()].flat();
  }

  drawn(): void {
    const { root, pace } = this.model.frame;
    for (const [player, points] of this.drives) {
      const truck = root.querySelector(`[data-truck="${player}"]`)!;
      for (const earlier of truck.getAnimations()) earlier.cancel();
      if (!points.length) continue;
      const stops = [...points.slice(0, -1), this.spotOf(player)];
      const duration = Math.max(2, points.length - 1) * stepTime * pace;
      truck.animate(
        stops.map((point) => ({ transform: translate(point), easing: 'ease-in-out' })),
        duration,
      );
    }
    this.drives.clear();
  }

  render() {
    const { view, look } = this.model;
    return view.players.map(({ space, trailers }, i) => {
      if (!space) return nothing;
      const [player, facing] = [i + 1, this.facing[i]];
      const truck = drawn([trailers.length, facing], () =>
        look.drawTruck(player, { trailers: trailers.length, facing }),
      );
      return svg`<g data-truck=${player} .style=${`transform:${translate(this.spotOf(player))}`}>
        <g class="piece" ?data-active=${player === view.active}>${truck}</g>
      </g>`;
    });
  }

  private spotOf(player: number): Point {
    const { view, chart } = this.model;
    const { space } = view.players[player - 1];
    const here = view.players.flatMap((other, i) => (other.space === space ? [i + 1] : []));
    const [centre, spot] = [chart.pointOf(space!), parkingSpot(here.indexOf(player), here.length)];
    return { x: centre.x + spot.x, y: centre.y + spot.y };
  }
}
