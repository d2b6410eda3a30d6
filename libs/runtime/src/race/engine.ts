import { RaceRules, names } from '@roadbook/core/race';
import { raceInventory } from '@roadbook/ruleset/ir';
import type { Engine } from '../codec';
import { codeOf, textOf } from './actions';
import { Catalogue, type RaceExports } from './catalogue';
import { choiceOf } from './choices';
import { eventsOf, facts } from './events';
import { install } from './install';
import { readRacer, readSecrets, readTable } from './read';
import { write } from './write';

export const engine: Engine<'race'> = {
  names,
  layout: RaceRules,
  inventory: raceInventory,
  wasm: (whole) => (whole ? import('@roadbook/core/race-wasm') : import('@roadbook/core/race-basic-wasm')),
  scoreWeight: ({ settings }) => (settings.winner === 'best_score' ? 0.2 : 0),
  facts,
  install(ruleset, writer) {
    const catalogue = new Catalogue(ruleset);
    const rules = writer.core.struct(RaceRules, writer.address);
    const lookup = { core: writer.core, call: writer.core.call as unknown as RaceExports, rules, catalogue };
    install(catalogue, writer);
    return {
      places: catalogue.places,
      spaces: catalogue.places,
      stock: catalogue.tiles,
      heldCards: () => [],
      text: (code) => textOf(code, catalogue),
      code: (text) => codeOf(text, catalogue),
      choice: (code, game) => choiceOf(code, game, lookup),
      readTable: (game) => readTable(game, lookup),
      readPlayer: (game, player) => readRacer(game, player, lookup),
      readSecrets: (game) => readSecrets(game, lookup),
      write: (game, table) => write(game, table, lookup),
      events: (entries, shared) => eventsOf(entries, shared, catalogue),
    };
  },
};
