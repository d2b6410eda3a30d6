import { nameKey, quote, writeName } from '@roadbook/lang/text';
import { limits, type Board, type Location, type Place } from '@roadbook/ruleset';
import { writeKinds, type Kinds } from '../kinds';
import { refuse, type Note, type Text } from '../prose';
import { fittingScale, slowSteps } from './scale';

/** A road as a file gives it, before scaling. */
export interface Link {
  from: string;
  to: string;
  oneWay: boolean;
  /** Whether it stays one-way even if the way back is listed too, as an arrow of a graph does not. */
  apart?: boolean;
  distance?: number;
  /** Whether the file says that its distances are steps. */
  inSteps?: boolean;
  name?: string;
  /** Which of its spaces are event spaces, counted from 1 at `from`. */
  events?: number[];
  is?: string[];
}

type Road = Link & { steps: number };

/** `~` is kept for the ids of spaces. */
export const placeName = (name: string) => name.replaceAll('~', '-');

function writeLocation(at: Location, decimals: number): string {
  const short = (value: number, digits: number) => value.toFixed(digits).replace(/\.?0+$/, '');
  if ('x' in at) return `${short(at.x, decimals)}, ${short(at.y, decimals)}`;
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

  /** The places of the game that is added to, by the key of their names. */
  private readonly known: Map<string, Place>;
  /** Names, by the key of the id that a table of places gives them. */
  readonly ids = new Map<string, string>();
  /** The distance of one step. */
  scale = 1;

  constructor(
    readonly kinds: Kinds,
    private readonly host?: Board,
  ) {
    this.known = new Map(host?.places.map((place) => [nameKey(place.name), place]));
  }

  has(name: string): boolean {
    return this.places.has(nameKey(name)) || this.known.has(nameKey(name));
  }

  /** What a road or a contract means by a name or an id. */
  nameOf(written: string): string {
    return (!this.has(written) && this.ids.get(nameKey(written))) || written;
  }

  /** Two directions of equal length make one two-way road. */
  get links(): Road[] {
    return [...this.directions.values()].flatMap((road) => {
      const back = this.directions.get(keyOf(road.to, road.from, road.name));
      if (back?.steps !== road.steps || (road.apart && back.apart)) return road;
      return back.order < road.order ? [] : { ...road, oneWay: false, is: union(road.is, back.is) };
    });
  }

  place(name: string): Place {
    const key = nameKey(placeName(name));
    if (!this.places.has(key))
      this.places.set(key, { name: this.known.get(key)?.name ?? placeName(name), kind: 'city' });
    return this.places.get(key)!;
  }

  addLinks(links: Link[], note: Note): void {
    const loops: string[] = [];
    const differing = new Set<string>();
    const present = new Set<string>();
    const hostWays = new Set(
      this.host?.roads.flatMap(({ from, to, oneWay, name }) => [
        keyOf(from, to),
        keyOf(from, to, name),
        ...(oneWay ? [] : [keyOf(to, from), keyOf(to, from, name)]),
      ]),
    );
    let merged = 0;
    for (const link of links) {
      const [from, to] = [link.from, link.to].map((end) => this.place(this.nameOf(end)).name);
      const steps = Math.max(1, Math.round((link.distance ?? 0) / this.scale));
      if (from === to) {
        loops.push(from);
        continue;
      }
      const outside = link.events?.find((space) => space < 1 || space >= steps);
      if (outside !== undefined) refuse((say) => say.noSuchSpace(from, to, steps - 1, outside));
      const back = { from: to, to: from, events: link.events?.map((space) => steps - space) };
      const ways = [{ from, to }, ...(link.oneWay ? [] : [back])];
      if (ways.some((way) => hostWays.has(keyOf(way.from, way.to, link.name)))) {
        present.add(`${from} - ${to}`);
        continue;
      }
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
    if (present.size) note((say) => say.knownRoads([...present]));
    if (merged) note((say) => say.merged(merged));
    if (differing.size) note((say) => say.keptShorter([...differing]));
    if (loops.length) note((say) => say.loops(loops));
    const tiny = links.filter(({ distance }) => distance !== undefined && distance < this.scale / 2).length;
    if (tiny) note((say) => say.tiny(tiny));
    const unmeasured = links.filter(({ distance }) => distance === undefined).length;
    if (unmeasured) note((say) => say.unmeasured(unmeasured));
  }

  /** What to do about long roads: another scale if most are long, and otherwise a look at the longest. */
  private adviceOn(roads: Road[]): Text {
    const better = fittingScale(roads.map(({ distance }) => distance ?? 0));
    if (better > this.scale) return (say) => say.tryScale(better);
    const { from, to, steps } = roads.reduce((longest, road) => (road.steps > longest.steps ? road : longest));
    return (say) => say.longRoad(from, to, steps);
  }

  private checkSize(places: Place[], roads: Road[], note: Note): void {
    if (places.length > limits.spaces) refuse((say) => say.tooManyPlaces(limits.spaces));
    if (roads.length > limits.roads) refuse((say) => say.tooManyRoads(limits.roads));
    const steps = roads.reduce((sum, road) => sum + road.steps, 0);
    const spaces = places.length + steps - roads.length;
    if (spaces > limits.spaces)
      refuse((say) => `${say.tooManySpaces(spaces, limits.spaces)} ${this.adviceOn(roads)(say)}`);
    const cities = places.filter(({ kind }) => kind === 'city').length;
    note((say) => say.board(cities, places.length - cities, roads.length, spaces, Boolean(this.host)));
    if (steps > roads.length * slowSteps)
      note((say) => `${say.slow(Math.round(steps / roads.length))} ${this.adviceOn(roads)(say)}`);
  }

  /** One board is a map or a blank sheet, and a sheet begins at 0, 0. Gives the decimals that its points need. */
  private settleLocations(places: Place[], note: Note): number {
    const located = [this.host?.places ?? [], places].find((some) => some.some(({ at }) => at)) ?? [];
    const onMap = located.some(({ at }) => at && 'latitude' in at);
    for (const place of places) if (place.at && 'latitude' in place.at !== onMap) delete place.at;
    const points = places.flatMap(({ at }) => (at && 'x' in at ? [at] : []));
    let extent = 0;
    for (const axis of ['x', 'y'] as const) {
      const values = points.map((point) => point[axis]);
      const least = Math.min(0, ...values);
      for (const point of points) point[axis] -= least;
      extent = Math.max(extent, Math.max(...values) - Math.min(...values));
    }
    const loose = places.filter(({ at }) => !at).map(({ name }) => name);
    if (loose.length) note((say) => (located.length ? say.loose(loose) : say.noPositions));
    return extent ? Math.min(12, Math.max(2, 4 - Math.floor(Math.log10(extent)))) : 2;
  }

  /** The statements for all that the game lacks. */
  write(note: Note): string[] {
    const isKnown = ({ name }: Place) => this.known.has(nameKey(name));
    const all = [...this.places.values()];
    const [places, roads] = [all.filter((place) => !isKnown(place)), this.links];
    const described = all.filter((place) => isKnown(place) && (place.at || place.is?.length)).map(({ name }) => name);
    if (described.length) note((say) => say.knownPlaces(described));
    if (!places.length && !roads.length) return [];
    this.checkSize(places, roads, note);
    const decimals = this.settleLocations(places, note);
    const declared = places.map(
      ({ name, kind, at, is }) =>
        [
          kind === 'city' ? 'city' : 'junction',
          writeName(name),
          kind === 'event' && '!',
          at && `at ${writeLocation(at, decimals)}`,
        ]
          .filter(Boolean)
          .join(' ') + writeKinds(is),
    );
    return [...declared, ...(places.length && roads.length ? [''] : []), ...roads.map(writeRoad)];
  }
}
