// Learns every shipped game for each number of players, as its first use would, and keeps the results in the source.
import { writeFileSync } from 'node:fs';
import { hasMechanics } from '@roadbook/ruleset';
import { Rulebook } from '@roadbook/runtime';
import { learn, tuningKey } from '@roadbook/runtime/learning';
import { shippedNames, shippedRuleset } from '@roadbook/shipped';

const files = { basic: 'libs/runtime/src/shipped-tunings.json', whole: 'libs/runtime/src/learning/shipped.json' };
const lines = { basic: [] as string[], whole: [] as string[] };
for (const name of shippedNames) {
  const rulebook = await Rulebook.open(await shippedRuleset(name));
  const { ruleset } = rulebook;
  for (let players = ruleset.settings.players.min; players <= ruleset.settings.players.max; players++) {
    const line = `"${tuningKey(ruleset, players)}":${JSON.stringify(learn(rulebook, players))}`;
    lines[hasMechanics(ruleset) ? 'whole' : 'basic'].push(line);
  }
  console.log(name);
}
for (const core of ['basic', 'whole'] as const) writeFileSync(files[core], `{\n${lines[core].join(',\n')}\n}\n`);
