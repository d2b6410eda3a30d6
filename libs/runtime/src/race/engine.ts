import { RaceRules, shared } from '@roadbook/core/race';
import type { Engine } from '../codec';
import { codeOf, textOf } from './actions';
import { Catalogue, type RaceExports } from './catalogue';
import { choiceOf } from './choices';
import { eventsOf, facts } from './events';
import { install } from './install';
import { readRacer, readSecrets, readTable } from './read';
import { write } from './write';

export const engine: Engine<'race'> = {
  names: shared,
  wasm: async () => (await import('@roadbook/core/race-wasm')).wasm(),
  facts,
  install(ruleset, writer) {
    const catalogue = new Catalogue(ruleset);
    const rules = writer.core.struct(RaceRules, writer.address);
    const legend = { core: writer.core, call: writer.core.call as unknown as RaceExports, rules, catalogue };
    install(catalogue, writer);
    return {
      text: (code) => textOf(code, catalogue),
      code: (text) => codeOf(text, catalogue),
      choice: (code, game) => choiceOf(code, game, legend),
      readTable: (game) => readTable(game, legend),
      readPlayer: (game, player) => readRacer(game, player, legend),
      readSecrets: (game) => readSecrets(game, legend),
      write: (game, table) => write(game, table, legend),
      events: (entries, shared) => eventsOf(entries, shared, catalogue),
    };
  },
};
