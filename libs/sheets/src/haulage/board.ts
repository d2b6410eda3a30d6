import { nameKey, quote, writeName } from '@roadbook/lang/text';
import { limits, type Location, type Place } from '@roadbook/ruleset';
import { writeKinds, type Kinds } from '../kinds';
import { counted, figure, quoted, refuse, some, type Note } from '../prose';

/** A road as a file gives it, before scaling. */
export interface Link {
  from: string;
  to: string;
  oneWay: boolean;
  distance?: number;
  name?: string;
  /** Which of its spaces are event spaces, counted from 1 at `from`. */
  events?: number[];
  is?: string[];
}

type Road = Link & { steps: number };

/** `~` is kept for the ids of spaces. */
export const placeName = (name: string) => name.replaceAll('~', '-');

function writeLocation(at: Location): string {
  const short = (value: number, digits: number) => Number(value.toFixed(digits));
  if ('x' in at) return `${short(at.x, 2)}, ${short(at.y, 2)}`;
  const angle = (degrees: number, [up, down]: string) => `${short(Math.abs(degrees), 4)} ${degrees < 0 ? down : up}`;
  return `${angle(at.latitude, 'NS')} ${angle(at.longitude, 'EW')}`;
}

/** Only a name tells two roads between the same places apart. */
const keyOf = (from: string, to: string, name = '') => `${from}~${to}~${name}`;

const union = (a: string[] = [], b: string[] = []) => [...new Set([...a, ...b])];

function writeRoad({ from, to, oneWay, steps, name, events = [], is }: Road): string {
  const marks =
    events.length && Array.from({ length: steps - 1 }, (_, i) => (events.includes(i + 1) ? '!' : '.')).join('');
  const route = `${writeName(from)} ${oneWay ? '->' : '-'} ${writeName(to)}`;
  return `road ${name ? `${quote(placeName(name))} ` : ''}${route}${steps > 1 ? `: ${marks || steps - 1}` : ''}${writeKinds(is)}`;
}

/** The places and roads of all the files of one import. */
export class BoardDraft {
  readonly places = new Map<string, Place>();
  /** By `keyOf`, in the `order` of their first mention. */
  private readonly directions = new Map<string, Road & { order: number }>();

  constructor(
    readonly kinds: Kinds,
    private readonly scale = 1,
  ) {}

  get isEmpty(): boolean {
    return !this.places.size;
  }

  /** Two directions of equal length make one two-way road. */
  get links(): Road[] {
    return [...this.directions.values()].flatMap((road) => {
      const back = this.directions.get(keyOf(road.to, road.from, road.name));
      if (back?.steps !== road.steps) return road;
      return back.order < road.order ? [] : { ...road, oneWay: false, is: union(road.is, back.is) };
    });
  }

  place(name: string): Place {
    const key = nameKey(placeName(name));
    if (!this.places.has(key)) this.places.set(key, { name: placeName(name), kind: 'city' });
    return this.places.get(key)!;
  }

  addLinks(links: Link[], note: Note): void {
    const loops: string[] = [];
    const differing = new Set<string>();
    let merged = 0;
    for (const link of links) {
      const [from, to] = [this.place(link.from).name, this.place(link.to).name];
      const steps = Math.max(1, Math.round((link.distance ?? 0) / this.scale));
      if (from === to) {
        loops.push(from);
        continue;
      }
      const outside = link.events?.find((space) => space < 1 || space >= steps);
      if (outside !== undefined)
        refuse(
          `The road ${quoted(from)} - ${quoted(to)} has ${counted(steps - 1, 'space')}, so space ${outside} cannot be an event space.`,
        );
      const back = { from: to, to: from, events: link.events?.map((space) => steps - space) };
      const ways = [{ from, to }, ...(link.oneWay ? [] : [back])];
      const known = ways.flatMap((way) => this.directions.get(keyOf(way.from, way.to, link.name)) ?? []);
      if (known.length) merged++;
      const first = known.sort((a, b) => a.order - b.order)[0];
      if (known.some((road) => road.steps !== steps)) differing.add(`${first.from} - ${first.to}`);
      for (const way of ways) {
        const key = keyOf(way.from, way.to, link.name);
        const road = this.directions.get(key) ?? { ...link, ...way, oneWay: true, steps, order: this.directions.size };
        this.directions.set(key, { ...road, steps: Math.min(road.steps, steps), is: union(road.is, link.is) });
      }
    }
    if (merged) note(`Merged ${counted(merged, 'duplicate')}: a pair of places that is listed again keeps one road.`);
    if (differing.size) note(`Kept the shorter distance for ${some([...differing])}.`);
    if (loops.length)
      note(`Skipped ${counted(loops.length, 'road')} from a place to itself: ${some(loops.map(quoted))}.`);
    const tiny = links.filter(({ distance }) => distance !== undefined && distance < this.scale / 2).length;
    if (tiny) note(`${counted(tiny, 'distance')} came to 0 steps, and became 1 step.`);
    const unmeasured = links.filter(({ distance }) => distance === undefined).length;
    if (unmeasured) note(`${counted(unmeasured, 'road')} had no distance, and became 1 step long.`);
  }

  /** The scale at which the middling road is about four steps long. */
  private suggestedScale(): number {
    const distances = this.links.map(({ distance }) => distance ?? 0).sort((a, b) => a - b);
    const sum = distances.reduce((a, b) => a + b, 0);
    const wanted = Math.max(distances[distances.length >> 1] / 4, (2 * sum) / limits.spaces);
    const power = 10 ** Math.floor(Math.log10(wanted));
    return [1, 2, 5, 10].map((step) => step * power).find((scale) => scale >= wanted * 0.8)!;
  }

  private checkSize(note: Note): void {
    const roads = this.links;
    if (this.places.size > limits.spaces) refuse(`A board may have ${figure(limits.spaces)} places at most.`);
    if (roads.length > limits.roads) refuse(`A board may have ${figure(limits.roads)} roads at most.`);
    const steps = roads.reduce((sum, road) => sum + road.steps, 0);
    const spaces = this.places.size + steps - roads.length;
    if (spaces > limits.spaces) {
      refuse(
        `That makes ${figure(spaces)} spaces, and a board has ${figure(limits.spaces)} at most. Try --scale ${this.suggestedScale()}.`,
      );
    }
    const cities = [...this.places.values()].filter(({ kind }) => kind === 'city').length;
    const junctions = this.places.size - cities;
    const parts = [
      `${figure(cities)} ${cities === 1 ? 'city' : 'cities'}`,
      junctions && counted(junctions, 'junction'),
      counted(roads.length, 'road'),
    ];
    note(`The board has ${parts.filter(Boolean).join(', ')} and ${counted(spaces, 'space')}.`);
    if (steps > roads.length * 15) {
      note(
        `A road takes ${Math.round(steps / roads.length)} steps on average, which is slow to drive. Try --scale ${this.suggestedScale()}.`,
      );
    }
  }

  /** One board is a map or a blank sheet, and a sheet begins at 0, 0. */
  private settleLocations(note: Note): void {
    const places = [...this.places.values()];
    const onMap = places.some(({ at }) => at && 'latitude' in at);
    if (onMap) for (const place of places) if (place.at && 'x' in place.at) delete place.at;
    const points = places.flatMap(({ at }) => (at && 'x' in at ? [at] : []));
    for (const axis of ['x', 'y'] as const) {
      const least = Math.min(0, ...points.map((point) => point[axis]));
      for (const point of points) point[axis] -= least;
    }
    const loose = places.filter(({ at }) => !at).map(({ name }) => quoted(name));
    if (loose.length === places.length) note('No place has a position, so the board is laid out from its roads.');
    else if (loose.length) note(`${some(loose)}: no position, so laid out from the roads.`);
  }

  write(note: Note): string[] {
    this.checkSize(note);
    this.settleLocations(note);
    const places = [...this.places.values()].map(
      ({ name, kind, at, is }) =>
        [
          kind === 'city' ? 'city' : 'junction',
          writeName(name),
          kind === 'event' && '!',
          at && `at ${writeLocation(at)}`,
        ]
          .filter(Boolean)
          .join(' ') + writeKinds(is),
    );
    const roads = this.links.map(writeRoad);
    return roads.length ? [...places, '', ...roads] : places;
  }
}
