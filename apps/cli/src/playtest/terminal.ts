import { styleText } from 'node:util';
import type { Terminal } from '@roadbook/playtest';

const { stdout, stderr, env } = process;
const coloured = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';

export const terminal: Terminal = {
  width: Math.min(100, stdout.columns || 100),
  paint: (style, text) => (coloured ? styleText(style, text) : text),
};

const length = 24;

/** Draws on standard error, and only if that is a terminal. `bound` says how sure the time left is. */
export function progressBar(total: number, bound = 'about') {
  const began = performance.now();
  const draw = (line: string) => void (stderr.isTTY && env.TERM !== 'dumb' && stderr.write(`\r${line}\x1b[K`));
  return {
    show(done: number) {
      const bar = '█'.repeat(Math.floor((length * done) / total)).padEnd(length, '░');
      const elapsed = (performance.now() - began) / 1000;
      const left =
        elapsed > 1 && done < total ? `, ${bound} ${Math.ceil((elapsed * (total - done)) / done)} s left` : '';
      draw(`${bar} ${done.toLocaleString('en')} of ${total.toLocaleString('en')} games${left}`);
    },
    clear: () => draw(''),
  };
}
