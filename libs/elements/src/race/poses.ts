import type { Point } from '@roadbook/art';
import { cellCentre, isBridge, outward, roadsOf, turned } from '@roadbook/art/race';
import type { Car, Step } from '@roadbook/runtime';
import type { Side } from '@roadbook/ruleset';
import type { TableModel } from './model';

/** Where a car is, and its heading in degrees clockwise from north. */
export interface Pose extends Point {
  angle: number;
  underBridge?: boolean;
}

const headingOf = ({ x, y }: Point) => (Math.atan2(x, -y) * 180) / Math.PI;

function roadUnder(model: TableModel, car: Car) {
  const laid = model.laidAt(car);
  const roads = laid ? roadsOf(model.tileOf(laid[2]), laid[3]) : [];
  const road = roads.find(({ sides }) => !car.from || sides.includes(car.from));
  return { sides: road?.sides ?? [], underBridge: isBridge(roads) && road === roads[1] };
}

/** Halfway across a tile, between two of its sides. */
function midway(model: TableModel, car: Car & { from: Side }, to: Side): Pose {
  const { x, y } = cellCentre(model.course, car);
  const [a, b] = [outward[car.from], outward[to]];
  const { sides, underBridge } = roadUnder(model, car);
  const inside = sides.length === 2 ? 14.6 : 7;
  return {
    x: x + (a.x + b.x) * inside,
    y: y + (a.y + b.y) * inside,
    angle: headingOf({ x: b.x - a.x, y: b.y - a.y }),
    underBridge,
  };
}

/** A car at rest. It waits short of a bridge, where it can be seen. */
export function restingPose(model: TableModel, car: Car): Pose {
  const { sides, underBridge } = roadUnder(model, car);
  const from = car.from ?? 'S';
  const onward = sides.length === 2 ? sides.find((side) => side !== from)! : turned(from, 2);
  const { x, y, angle } = midway(model, { ...car, from }, onward);
  const back = underBridge ? 48 : 0;
  return { x: x + outward[from].x * back, y: y + outward[from].y * back, angle };
}

/** The edge and the middle of each tile on a route. */
export function posesAlong(model: TableModel, route: Step[]): Pose[] {
  return route.flatMap((step, i) => {
    const { x, y } = cellCentre(model.course, step);
    const edge = outward[step.from];
    const entry = { x: x + edge.x * 50, y: y + edge.y * 50, angle: headingOf({ x: -edge.x, y: -edge.y }) };
    const next = route[i + 1];
    if (!next || next.reversed) return [entry, restingPose(model, step)];
    const middle = midway(model, step, turned(next.from, 2));
    const swerve = step.passing ? 26 : 0;
    return [entry, { ...middle, x: middle.x - edge.y * swerve, y: middle.y + edge.x * swerve }];
  });
}

/** A smooth line through poses, as path data. */
export function pathThrough(poses: Pose[]): string {
  const handle = ({ x, y, angle }: Pose, reach: number) =>
    `${x + Math.sin((angle * Math.PI) / 180) * reach} ${y - Math.cos((angle * Math.PI) / 180) * reach}`;
  return poses.map((to, i) => (i ? `C${handle(poses[i - 1], 13)} ${handle(to, -13)} ` : 'M') + handle(to, 0)).join('');
}
