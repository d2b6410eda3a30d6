/** How countries' outlines are stored: each point as its step from the last, in printable characters. */

export type Line = [longitude: number, latitude: number][];
export type Region = Record<'west' | 'east' | 'south' | 'north', number>;

/** The part of the world that comes with the page. */
export const europe: Region = { west: 0, east: 23.3, south: 42.8, north: 55.6 };

const perDegree = 40;
const firstCode = 40;
/** A digit of this much or more is followed by another. */
const base = 40;

export function encodeLine(line: Line): string {
  const last = [0, 0];
  let text = '';
  line.flat().forEach((degrees, i) => {
    const step = Math.round(degrees * perDegree) - last[i % 2];
    last[i % 2] += step;
    let rest = step < 0 ? -2 * step - 1 : 2 * step;
    for (; rest >= base; rest = Math.floor(rest / base)) text += String.fromCharCode(firstCode + base + (rest % base));
    text += String.fromCharCode(firstCode + rest);
  });
  return text;
}

export function decodeLine(text: string): Line {
  const line: Line = [];
  const last = [0, 0];
  let [axis, value, weight] = [0, 0, 1];
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - firstCode;
    value += (digit % base) * weight;
    weight *= base;
    if (digit >= base) continue;
    last[axis] += value % 2 ? -(value + 1) / 2 : value / 2;
    if (axis) line.push([last[0] / perDegree, last[1] / perDegree]);
    [axis, value, weight] = [1 - axis, 0, 1];
  }
  return line;
}

/** The stretches that two outlines share. They run opposite ways round their countries, and each is given once. */
export function bordersOf(rings: Line[]): Line[] {
  const edges = new Set<string>();
  const borders: Line[] = [];
  for (const ring of rings) {
    ring.forEach((to, i) => {
      const from = ring.at(i - 1)!;
      if (!edges.has(`${to} ${from}`)) edges.add(`${from} ${to}`);
      else if (borders.at(-1)?.at(-1) === from) borders.at(-1)!.push(to);
      else borders.push([from, to]);
    });
  }
  return borders;
}
