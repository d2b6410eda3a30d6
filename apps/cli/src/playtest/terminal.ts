import { styleText } from 'node:util';
import { timer, type Terminal } from '@roadbook/playtest';
import { english } from './options';

const { stdout, stderr, env } = process;
const coloured = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';

export const terminal: Terminal = {
  width: Math.min(100, stdout.columns || 100),
  paint: (style, text) => (coloured ? styleText(style, text) : text),
};

const length = 24;

/** Draws on standard error, and only if that is a terminal. `bound` says how sure the time left is. */
export function progressBar(bound = 'about') {
  const timeLeft = timer();
  const draw = (line: string) => void (stderr.isTTY && env.TERM !== 'dumb' && stderr.write(`\r${line}\x1b[K`));
  draw(`${'░'.repeat(length)} The bots are learning the game`);
  return {
    show(done: number, total: number) {
      const bar = '█'.repeat(Math.floor((length * done) / total)).padEnd(length, '░');
      const seconds = timeLeft(done, total);
      const left = seconds ? `, ${bound} ${english.duration(seconds)} left` : '';
      draw(`${bar} ${english.number(done)} of ${english.number(total)} games${left}`);
    },
    clear: () => draw(''),
  };
}
