/* One instance of each engine serves a thread, and equal Rulesets share a machine until the last user lets go. */
import type { EngineName, Ruleset } from '@roadbook/ruleset';
import type { Engine } from './codec';
import { Core } from './core';
import { Machine } from './machine';

const engines: { [E in EngineName]: () => Promise<{ engine: Engine<E> }> } = {
  haulage: () => import('./haulage/engine'),
  race: () => import('./race/engine'),
};

const cores = new Map<EngineName, Promise<Core>>();
const machines = new Map<string, { machine: Machine; users: number }>();

function coreOf(name: EngineName, engine: Engine<EngineName>, module?: WebAssembly.Module): Promise<Core> {
  let core = cores.get(name);
  if (!core) {
    core = (async () => Core.start(module ?? (await WebAssembly.compile(await engine.wasm()))))();
    cores.set(name, core);
    // A download that failed may work the next time.
    core.catch(() => cores.delete(name));
  }
  return core;
}

export async function borrowMachine(
  ruleset: Ruleset,
  module?: WebAssembly.Module,
): Promise<{ machine: Machine; giveBack(): void }> {
  const key = JSON.stringify(ruleset);
  const engine = (await engines[ruleset.engine]()).engine as Engine<EngineName>;
  const core = await coreOf(ruleset.engine, engine, module);
  const shared = machines.get(key) ?? { machine: new Machine(core, engine, JSON.parse(key) as Ruleset), users: 0 };
  machines.set(key, shared);
  shared.users++;
  return {
    machine: shared.machine,
    giveBack() {
      if (--shared.users) return;
      machines.delete(key);
      core.call.free(shared.machine.address);
    },
  };
}
