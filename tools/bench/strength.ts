/*
 * One `search` against greedy bots, through every seat: npm run bench:bots -- RULES [--games --players --thought --seed].
 * Where all play together, a team of each bot.
 */
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bots as allBots, playOut, type Bot, type Rulebook } from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';
import { open } from './rules';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '400' },
    players: { type: 'string', default: '2' },
    thought: { type: 'string', default: '1' },
    seed: { type: 'string', default: 'strength' },
  },
});
const [games, players] = [Number(values.games), Number(values.players)];

/** Wilson's, at 95%. */
function interval(share: number): string {
  const z = 1.96 ** 2 / games;
  const half = Math.sqrt(z * share * (1 - share) + (z * z) / 4);
  return [-half, half].map((side) => ((100 * (share + z / 2 + side)) / (1 + z)).toFixed(1)).join('–');
}

function play(rulebook: Rulebook, bot: Bot, thought: number): string {
  let [wins, decisions] = [0, 0];
  const isTogether = rulebook.ruleset.settings.teams === 1;
  const tuning = tuningOf(rulebook, players);
  const before = process.cpuUsage();
  for (let game = 0; game < games; game++) {
    const bots = Array.from({ length: players }, (_, i) => (isTogether || i === game % players ? bot : 'greedy'));
    const { result, ...played } = playOut(rulebook, { bots, seed: `${values.seed}/${game}`, thought, tuning });
    const winners = result.winners.map((seat) => bots[result.seats[seat - 1].player - 1]);
    wins += winners.filter((winner) => winner === bot).length / Math.max(winners.length, 1);
    decisions += played.decisions / (isTogether ? 1 : players);
  }
  const milliseconds = process.cpuUsage(before).user / 1000 / decisions;
  return `${bot} wins ${((100 * wins) / games).toFixed(1)}% (${interval(wins / games)}), ${milliseconds.toFixed(1)} ms of CPU a decision`;
}

for (const rules of positionals) {
  const rulebook = await open(readFileSync(existsSync(rules) ? rules : `rules/${rules}.rules`, 'utf8'));
  for (const thought of values.thought.split(',')) {
    for (const bot of rulebook.ruleset.settings.teams === 1 ? allBots : (['search'] as const))
      console.log(
        `${rules}, ${games} games of ${players}, thought ${thought}: ${play(rulebook, bot, Number(thought))}`,
      );
  }
}
