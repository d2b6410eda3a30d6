import { HaulageRules, names } from '@roadbook/core/haulage';
import { haulageInventory } from '@roadbook/ruleset/ir';
import type { Engine } from '../codec';
import { choiceOf, codeOf, textOf } from './actions';
import { catalogueOf, type HaulageExports } from './catalogue';
import { eventsOf, facts } from './events';
import { install } from './install';
import { readSecrets, readTable, readTrucker } from './read';
import { heldEvents, write } from './write';

export const engine: Engine<'haulage'> = {
  names,
  layout: HaulageRules,
  inventory: haulageInventory,
  wasm: (whole) => (whole ? import('@roadbook/core/haulage-wasm') : import('@roadbook/core/haulage-basic-wasm')),
  scoreWeight: () => 1,
  facts,
  install(ruleset, writer) {
    const { core, decks } = writer;
    const rules = core.struct(HaulageRules, writer.address);
    const lookup = {
      ...catalogueOf(ruleset),
      core,
      call: core.call as unknown as HaulageExports,
      rules,
      ruleset,
      decks,
    };
    install(ruleset, lookup, writer);
    return {
      places: lookup.subjects,
      spaces: lookup.spaces,
      stock: lookup.contracts,
      text: (code, game) => textOf(code, game, lookup),
      code: (text, game) => codeOf(text, game, lookup),
      choice: (code, game) => choiceOf(code, game, lookup),
      readTable: (game) => readTable(game, lookup),
      readPlayer: (game, player) => readTrucker(game, player, lookup),
      readSecrets: (game) => readSecrets(game, lookup),
      heldCards: (player) => heldEvents(player, ruleset),
      write: (game, table) => write(game, table, lookup),
      events: (entries, shared) => eventsOf(entries, shared, lookup),
    };
  },
};
