import { Rulebook } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';
import { haulageInventory, programOf, raceInventory, Work } from '@roadbook/ruleset/ir';
import { parseRuleset } from '@roadbook/ruleset/schema';

/** Within these, rules open in a few milliseconds and an action takes less than one. Every shipped game is. */
const most = { json: 48_000, boardSize: 1500, work: 100_000, positionBytes: 32_000 };

function isQuick(ruleset: Ruleset): boolean {
  const inventory = ruleset.engine === 'race' ? raceInventory(ruleset) : haulageInventory(ruleset);
  if (inventory.boardSize > most.boardSize) return false;
  const shares = new Work(programOf(ruleset, inventory), inventory).shares();
  return shares.reduce((sum, { work }) => sum + work, 0) <= most.work;
}

/** Opens stored rules, if they are light enough for the main thread. */
export async function openIfLight(json: string): Promise<Rulebook | undefined> {
  const ruleset = json.length <= most.json && parseRuleset(JSON.parse(json));
  if (!ruleset || !isQuick(ruleset)) return undefined;
  const rulebook = await Rulebook.open(ruleset);
  if (rulebook.binding.rules.positionBytes <= most.positionBytes) return rulebook;
  rulebook.close();
}
