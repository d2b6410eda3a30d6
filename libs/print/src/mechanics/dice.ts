import { powersOf, type Operation, type Ruleset } from '@roadbook/ruleset';
import type { PrintWords } from '../words';

/** Every `roll`, wherever it stands. */
function rollsIn(part: unknown): Operation[] {
  if (typeof part !== 'object' || !part) return [];
  const inside = Object.values(part).flatMap(rollsIn);
  return 'op' in part && part.op === 'roll' ? [part as Operation, ...inside] : inside;
}

/** The dice that rules and cards need, beyond the engine's own. */
export function diceOf(ruleset: Ruleset, words: PrintWords): string[] {
  const usual = ruleset.engine === 'haulage' ? ruleset.settings.die_sides : 4;
  const rolled = rollsIn(ruleset).map(({ args: [sides] }) => sides);
  const fixed = rolled.filter((sides): sides is number => typeof sides === 'number' && sides > 1 && sides !== usual);
  const changed = powersOf(ruleset).flatMap(({ modifiers = [] }) => modifiers.map(({ to }) => to));
  return [
    ...(changed.includes('dice') ? [words.moreDice] : []),
    ...[...new Set(fixed)].sort((a, b) => a - b).map((sides) => words.dice(1, sides)),
    ...(changed.includes('die_sides') || rolled.some((sides) => typeof sides !== 'number') ? [words.otherDice] : []),
  ];
}
