import { themed } from '../../palette';
import { el, rounded, type Attributes, type Point } from '../../svg';

export const inks = {
  margin: themed('map-margin', '#fbf6e9', '#1d2126'),
  land: themed('land', '#f7eed6', '#2e3230'),
  sea: themed('sea', '#cfe5e8', '#16252f'),
  shore: themed('shore', '#79aebd', '#3f6a80'),
  border: themed('border', '#9b7699', '#a58fb0'),
  relief: themed('relief', '#a8916a', '#7c7f70'),
  road: themed('road', '#f0a35e', '#b9783f'),
  casing: themed('road-casing', '#8f4a25', '#17130f'),
  ferry: themed('ferry', '#2f7396', '#79b6d6'),
  space: themed('space', '#fffdf7', '#e6dcc6'),
  city: themed('city', '#2d3e50', '#3f5a78'),
  sign: themed('sign', '#22639b'),
  text: themed('map-ink', '#26221c', '#f4eddd'),
};

export const stroke = (d: string, colour: string, width: number, more?: Attributes) =>
  d && el('path', { d, fill: 'none', stroke: colour, 'stroke-width': width, ...more });

const xy = ({ x, y }: Point) => `${rounded(x)} ${rounded(y)}`;

/** Path data for a curve that rounds off the corners of a line. */
export function smooth(line: Point[]): string {
  const bends = line.slice(1, -1).map((point, i) => {
    const next = line[i + 2];
    return `Q${xy(point)} ${xy({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return `M${xy(line[0])}${bends.join('')}L${xy(line.at(-1)!)}`;
}

/** Path data in steps of a tenth, which is half the size for the thousands of points of a coast. */
export function traced(line: Point[]): string {
  const step = (axis: keyof Point, i: number) =>
    (Math.round(line[i][axis] * 10) - (i && Math.round(line[i - 1][axis] * 10))) / 10;
  return line.map((_, i) => `${'Ml'[i] ?? ' '}${step('x', i)} ${step('y', i)}`).join('');
}

/** Path data for one shape at many points, which is far lighter than an element for each. */
export const stamped = (points: Point[], shape: string) => points.map((point) => `M${xy(point)}${shape}`).join('');

export const disc = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
