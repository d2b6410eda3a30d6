import { surfaces, type TileRoad } from '@roadbook/ruleset';
import type { Car } from '@roadbook/runtime';
import { beside, opposite, sameCell, type Table } from './table';

interface Arrival extends Car {
  gas: number;
  speed: number;
}

const speedOf = (road: TileRoad) => surfaces.indexOf(road.surface) + 1;
const samePlace = (a: Car, b: Car) => sameCell(a, b) && a.from === b.from;

/** Every drive of the active player's car, as action texts. It tries every walk that the trackers can pay for. */
export function drives(table: Table): string[] {
  const { player, settings } = table;
  const roadOf = (car: Car) => table.roadAt(car, car.from ?? 'N')!;
  const isTaken = (at: Car) =>
    table.state.players.some(
      (other) =>
        other !== player && other.car && sameCell(other.car, at) && roadOf(at).sides.includes(other.car.from ?? 'N'),
    );
  const isFinish = (at: Car) => at.row > 0 && table.laidAt(at)?.tile.kind === 'start_finish';
  const mayFinish = player.finish !== null && player.hand.length + player.planned.length === 0;

  const arrivals = new Map<string, Arrival>();
  function walk(at: Arrival): void {
    const key = JSON.stringify(at);
    if (at.gas > player.gas || at.speed > player.speed || arrivals.has(key)) return;
    arrivals.set(key, at);
    if (isFinish(at)) return;
    for (const side of roadOf(at).sides) {
      const reversing = side === at.from;
      if (reversing && isTaken(at)) continue;
      const next = { ...beside(at, side), from: opposite(side) };
      const road = table.roadAt(next, next.from);
      if (!road || (isFinish(next) && !mayFinish)) continue;
      const passing = isTaken(next);
      if (passing && !(road.sides.length === 2 && road.sides.includes(side))) continue;
      const extra = (reversing ? speedOf(roadOf(at)) : 0) + (passing ? settings.passing_cost : 0);
      walk({ ...next, gas: at.gas + settings.gas_per_tile, speed: at.speed + speedOf(road) + extra });
    }
  }
  walk({ ...player.car!, gas: 0, speed: 0 });

  const all = [...arrivals.values()];
  const isBeaten = (a: Arrival) => all.some((b) => b !== a && samePlace(a, b) && b.gas <= a.gas && b.speed <= a.speed);
  return all
    .filter((stop) => stop.speed > 0 && !isTaken(stop) && !isBeaten(stop))
    .map(({ row, column, from, gas, speed }) => `drive to ${row},${column} from ${from} for ${gas} gas ${speed} speed`);
}
