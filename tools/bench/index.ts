/* The speed benchmark: npm run bench [-- PART…]. It prints a table in Markdown. */
import { tenTimesTheFiles } from './files';
import type { Row } from './measure';
import { moveGeneration } from './moves';
import { greedyPlay, greedyWithMechanics, manyGames, randomPlay, startUp } from './playtests';
import { slowestActions, tenTimesTheSize } from './size';
import { studioDrag, studioEdit } from './studio';

const parts: Record<string, () => Iterable<Row> | AsyncIterable<Row>> = {
  random: randomPlay,
  greedy: greedyPlay,
  mechanics: greedyWithMechanics,
  check: startUp,
  size: tenTimesTheSize,
  files: tenTimesTheFiles,
  memory: manyGames,
  moves: moveGeneration,
  limits: slowestActions,
  studio: studioEdit,
  drag: studioDrag,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = wanted.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`No part is called ${unknown}. The parts are ${Object.keys(parts).join(', ')}.`);

console.log('| Measure | Figure | Ratio | Goal |\n| - | - | - | - |');
for (const name of wanted) {
  for await (const { measure, figure, ratio = '', goal = '' } of parts[name]())
    console.log(`| ${measure} | ${figure} | ${ratio} | ${goal} |`);
}
