/* The built command, as a designer runs it. */
import { spawnSync } from 'node:child_process';
import { baselineMovesPerSecond } from './baseline';
import { count, median, millisecondsOf, sideBySide, times, type Row } from './measure';

const command = 'dist/node/roadbook.js';

function node(...args: string[]) {
  const ran = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  if (ran.status !== 0) throw new Error(ran.stderr);
  return ran;
}

type Playtest = Record<'games' | 'actions' | 'turns' | 'seconds', number>;

const playtest = (flags: string): Playtest =>
  JSON.parse(node(command, 'playtest', '--json', ...flags.split(' ')).stdout);

export async function* randomPlay(): AsyncGenerator<Row> {
  baselineMovesPerSecond(1);
  for (const [rules, games, goal] of [
    ['auf-achse', 5000, 250],
    ['halfway', 500, 100],
  ] as const) {
    let played!: Playtest;
    const actionsPerSecond = () => {
      played = playtest(`${rules} --games ${games} --players 4 --bots random --threads 1`);
      return played.actions / played.seconds;
    };
    const [speed, baseline] = await sideBySide(actionsPerSecond, () => baselineMovesPerSecond(1));
    yield {
      measure: `${rules}, 4 random bots, one thread`,
      figure: (['actions', 'turns', 'games'] as const)
        .map((it) => `${count((speed * played[it]) / played.actions)} ${it}/s`)
        .join(', '),
      ratio: times(speed / baseline, `${count(baseline)} moves/s`),
      goal: times(goal),
    };
  }
}

export async function* greedyPlay(): AsyncGenerator<Row> {
  const secondsOn = (threads: number) => () => playtest(`auf-achse --games 10000 --threads ${threads}`).seconds;
  const [one, two] = await sideBySide(secondsOn(1), secondsOn(2));
  yield {
    measure: 'auf-achse, 10,000 greedy games, two threads',
    figure: `${count(two)} s`,
    ratio: times(one / two, 'one thread'),
    goal: `5 s, ${times(1.7)}`,
  };
}

export async function* greedyWithMechanics(): AsyncGenerator<Row> {
  const microseconds = (rules: string, games: number) => () => {
    const { seconds, actions } = playtest(`${rules} --games ${games} --threads 1`);
    return (1e6 * seconds) / actions;
  };
  const [own, plain] = await sideBySide(microseconds('night-freight', 400), microseconds('auf-achse', 4000));
  yield {
    measure: 'night-freight, a greedy action',
    figure: `${count(own)} µs`,
    ratio: times(own / plain, 'auf-achse'),
    goal: `at most ${times(5)}`,
  };
}

export async function* startUp(): AsyncGenerator<Row> {
  const timeOf =
    (...args: string[]) =>
    () =>
      median([1, 2, 3].map(() => millisecondsOf(() => node(...args))));
  const [check, empty] = await sideBySide(timeOf(command, 'check', 'auf-achse'), timeOf('-e', '0'));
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
