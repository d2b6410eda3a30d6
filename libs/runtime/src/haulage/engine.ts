import { HaulageRules, shared } from '@roadbook/core/haulage';
import type { Engine } from '../codec';
import { choiceOf, codeOf, textOf } from './actions';
import { catalogueOf } from './catalogue';
import { eventsOf, facts } from './events';
import { install } from './install';
import { readTrucker, readSecrets, readTable } from './read';
import { write } from './write';

export const engine: Engine<'haulage'> = {
  names: shared,
  wasm: async () => (await import('@roadbook/core/haulage-wasm')).wasm(),
  facts,
  install(ruleset, writer) {
    const rules = writer.core.struct(HaulageRules, writer.address);
    const legend = { ...catalogueOf(ruleset), core: writer.core, rules, ruleset };
    install(ruleset, legend, writer);
    return {
      text: (code) => textOf(code, legend),
      code: (text) => codeOf(text, legend),
      choice: (code) => choiceOf(code, legend),
      readTable: (game) => readTable(game, legend),
      readPlayer: (game, player) => readTrucker(game, player, legend),
      readSecrets: (game) => readSecrets(game, legend),
      write: (game, table) => write(game, table, legend),
      events: (entries, shared) => eventsOf(entries, shared, legend),
    };
  },
};
