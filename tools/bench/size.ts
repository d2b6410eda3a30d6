/* How the cost of a game grows with its size. */
import { playOut } from '@roadbook/runtime';
import { compile } from '@roadbook/shipped/compile';
import { allocatedMegabytes, count, median, millisecondsOf, sideBySide, times, type Row } from './measure';
import { atTheLimits, grid, open } from './rules';

const sizes = [grid(1), grid(10)];

async function compileTime(text: string): Promise<number> {
  const taken = [];
  for (let i = 0; i < 21; i++) {
    const start = performance.now();
    await compile(text);
    taken.push(performance.now() - start);
  }
  return median(taken);
}

const compileMegabytes = (text: string) => allocatedMegabytes(() => compile(text));

async function actionTime(text: string, bot: 'random' | 'greedy'): Promise<number> {
  const rulebook = await open(text);
  const run = () => {
    let actions = 0;
    const start = performance.now();
    while (performance.now() - start < 300)
      actions += playOut(rulebook, { bots: [bot, bot, bot, bot], seed: `${actions}` }).decisions;
    return (1000 * (performance.now() - start)) / actions;
  };
  // The first run builds the board's tables.
  run();
  return run();
}

export async function* tenTimesTheSize(): AsyncGenerator<Row> {
  for (const [what, unit, goal, measure] of [
    ['compiling', 'ms', 12, compileTime],
    ['allocated in compiling', 'MB', 12, compileMegabytes],
    ['a random action', 'µs', 2, (text: string) => actionTime(text, 'random')],
    ['a greedy action', 'µs', 2, (text: string) => actionTime(text, 'greedy')],
  ] as const) {
    const [large, small] = await sideBySide(
      () => measure(sizes[1]),
      () => measure(sizes[0]),
    );
    yield {
      measure: `Ten times the size: ${what}`,
      figure: `${count(large)} ${unit}`,
      ratio: times(large / small, 'size 1'),
      goal: `at most ${times(goal)}`,
    };
  }
}

/** What a page does for a bot's action: takes its view, asks `greedy`, and applies the answer. */
export async function* slowestActions(): AsyncGenerator<Row> {
  for (const [name, text] of Object.entries(atTheLimits)) {
    const rulebook = await open(text);
    let game = rulebook.start({ players: rulebook.ruleset.settings.players.max, seed: 'limits' });
    let slowest = 0;
    while (!game.result && game.length < 3000) {
      const act = () => (game = game.apply(rulebook.think(game.view(game.deciding), { bot: 'greedy', seed: '' })));
      slowest = Math.max(slowest, millisecondsOf(act));
    }
    yield { measure: `Slowest action: ${name}`, figure: `${count(slowest)} ms` };
  }
}
