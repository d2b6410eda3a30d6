import * as shared from '@roadbook/core/shared';
import type { Ruleset } from '@roadbook/ruleset';
import { programOf, type Power, type Program } from '@roadbook/ruleset/ir';
import { codeIn } from './codes';
import type { Layout } from './core';
import { RulesWriter, codeOrNone } from './rules-writer';

const maskOf = (powers: { on: number }[]) => powers.reduce((bits, { on }) => bits | (1 << on), 0);

/** Also writes what only the whole core has: house rules and mechanics. It loads with that core. */
export class WholeRulesWriter extends RulesWriter {
  protected override compile(ruleset: Ruleset): Program {
    return programOf(ruleset, this.inventory);
  }

  override scripts(...basics: Parameters<RulesWriter['scripts']>): void {
    super.scripts(...basics);
    const { program, inventory } = this;
    const { names } = this.engine;
    const { steps, sets, counters, units, decks } = program;
    const powers = (list: Power[], members: Layout) =>
      list.map((power) => ({ ...this.priced(power), on: codeOrNone(members, power.on) }));
    const [rules, actions, prohibitions] = [program.rules, program.actions, program.prohibitions].map((list) =>
      powers(list, names.Trigger),
    );
    const modifiers = powers(program.modifiers, names.Modifiable);
    const uses = (effect: string) => steps.some((step) => step.effect === effect);

    Object.assign(this.core.struct(shared.Program, this.address), {
      sets: this.row(
        shared.ThingSet,
        sets.map(({ sort, members }) => ({
          sort: codeIn(shared.Sort, sort),
          members: this.ints(members),
          size: members.length,
        })),
      ),
      units: this.row(shared.Counter, [
        ...inventory.units.map(() => ({})),
        ...counters.map(({ for: scope, deck, starts, min, max, resets = 'never' }) => ({
          scope: codeIn(shared.CounterScope, scope),
          deck: decks.findIndex(({ name }) => name === deck),
          resets: codeIn(shared.Resets, resets),
          ...{ starts, least: min, most: max },
        })),
      ]),
      rules: this.row(shared.Power, rules),
      actions: this.row(shared.Power, actions),
      prohibitions: this.row(shared.Power, prohibitions),
      modifiers: this.row(shared.Power, modifiers),
      ruleCount: rules.length,
      actionCount: actions.length,
      prohibitionCount: prohibitions.length,
      modifierCount: modifiers.length,
      unitCount: units.length,
      triggers: maskOf(rules),
      forbidden: maskOf(prohibitions),
      modifiable: maskOf(modifiers),
      hasClaims: uses('claim'),
      hasSecretAnswers: uses('askInSecret'),
      hasOwnDecks: decks.some(({ reshuffles }) => reshuffles),
    });
  }
}
