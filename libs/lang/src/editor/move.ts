import type { Location } from '@roadbook/ruleset';
import type { Layer } from '../draft/layers';
import type { PlaceNode } from '../syntax/tree';
import { writeName } from '../text/names';
import type { Span } from '../text/source';

/** Degrees to about a kilometre, and points to a hundredth. */
function writeLocation(at: Location): string {
  if ('x' in at) return `${+at.x.toFixed(2)}, ${+at.y.toFixed(2)}`;
  const degrees = (value: number, most: number, letters: string) =>
    `${Math.min(most, Math.abs(value)).toFixed(2)} ${letters[+(value < 0)]}`;
  return `${degrees(at.latitude, 90, 'NS')} ${degrees(at.longitude, 180, 'EW')}`;
}

/** The edit to `layer` that puts a place somewhere else. */
export function movePlace(place: PlaceNode, to: Location, layer: Layer): { span: Span; text: string } {
  const position = writeLocation(to);
  const boards = layer.statements.flatMap((block) =>
    block.kind === 'block' && block.name.key === 'board' ? block : [],
  );
  if (boards.some(({ statements }) => statements.includes(place))) {
    const { source, last, at } = place;
    if (!at) return { span: { source, start: last, end: last }, text: ` at ${position}` };
    return { span: { ...at, end: at.end + +(source.text[at.end] === '°') }, text: position };
  }

  const { source } = layer.header;
  const lineEnd = source.text.includes('\r\n') ? '\r\n' : '\n';
  const words = `${place.kind} ${writeName(place.name.text)}`;
  const lines = `  remove ${words}${lineEnd}  ${words}${place.space === 'event' ? ' !' : ''} at ${position}${lineEnd}`;
  const board = boards.findLast((block) => block.source === source && source.text.startsWith('\n}', block.last - 2));
  const start = board ? board.last - 1 : source.text.length;
  const gap = /[\r\n]$/.test(source.text) ? lineEnd : lineEnd + lineEnd;
  return { span: { source, start, end: start }, text: board ? lines : `${gap}board {${lineEnd}${lines}}${lineEnd}` };
}
