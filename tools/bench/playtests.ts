/* The built command, as a designer runs it. */
import { spawnSync } from 'node:child_process';
import { baselineMovesPerSecond } from './baseline';
import { count, median, millisecondsOf, times, type Row } from './measure';

const command = 'dist/node/roadbook.js';

function node(...args: string[]) {
  const ran = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  if (ran.status !== 0) throw new Error(ran.stderr);
  return ran;
}

type Playtest = Record<'games' | 'actions' | 'turns' | 'seconds', number>;

const playtest = (flags: string): Playtest =>
  JSON.parse(node(command, 'playtest', '--json', ...flags.split(' ')).stdout);

/** The middle one of three runs. */
const typical = (flags: string) => [1, 2, 3].map(() => playtest(flags)).sort((a, b) => a.seconds - b.seconds)[1];

export function* randomPlay(): Generator<Row> {
  baselineMovesPerSecond(1);
  const baseline = median([1, 2, 3].map(() => baselineMovesPerSecond(1)));
  yield { measure: 'Baseline: boardgame.io, random tic-tac-toe', figure: `${count(baseline)} moves/s` };
  for (const [rules, games, goal] of [
    ['auf-achse', 5000, 250],
    ['halfway', 2000, 50],
  ] as const) {
    const { seconds, ...played } = typical(`${rules} --games ${games} --players 4 --bots random --threads 1`);
    yield {
      measure: `${rules}, 4 random bots, one thread`,
      figure: (['actions', 'turns', 'games'] as const).map((it) => `${count(played[it] / seconds)} ${it}/s`).join(', '),
      ratio: times(played.actions / seconds / baseline, 'baseline'),
      goal: times(goal),
    };
  }
}

export function* greedyPlay(): Generator<Row> {
  const [one, two] = [1, 2].map((threads) => typical(`auf-achse --games 10000 --threads ${threads}`).seconds);
  yield {
    measure: 'auf-achse, 10,000 greedy games, two threads',
    figure: `${count(two)} s`,
    ratio: times(one / two, 'one thread'),
    goal: `5 s, ${times(1.7)}`,
  };
}

export function* startUp(): Generator<Row> {
  const pairs = Array.from({ length: 15 }, () =>
    [
      [command, 'check', 'auf-achse'],
      ['-e', '0'],
    ].map((args) => millisecondsOf(() => node(...args))),
  );
  const [check, empty] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  yield {
    measure: '`check auf-achse`, whole process',
    figure: `${count(check)} ms`,
    ratio: times(check / empty, '`node -e 0`'),
    goal: `at most ${times(4)}`,
  };
}

const tellMemory = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;

export function* manyGames(): Generator<Row> {
  const [few, many] = ['5000', '50000'].map(
    (games) => Number(node('--import', tellMemory, command, 'playtest', 'auf-achse', '--games', games).stderr) / 1000,
  );
  yield {
    measure: '50,000 greedy games, peak memory',
    figure: `${count(many)} MB`,
    ratio: times(many / few, '5,000 games'),
    goal: times(1),
  };
}
