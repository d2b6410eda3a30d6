import type { Scene } from '../session/session';
import type { Frame } from './game-table';

export interface Line {
  text: string;
  /** The player whose turn begins here. */
  turnOf?: number;
}

/** Events as sentences. A run of equal ones, as when tiles are drawn one by one, is a single line. */
export function linesOf(events: Scene['log'], { narrator, nameOf }: Frame): Line[] {
  const lines: Line[] = [];
  let [last, times] = ['', 0];
  for (const event of events) {
    const text = narrator.event(event, nameOf);
    times = text === last ? times + 1 : 1;
    if (times > 1) lines.at(-1)!.text = `${text} ×${times}`;
    else lines.push({ text, turnOf: event.type === 'turn' ? event.player : undefined });
    last = text;
  }
  return lines;
}
