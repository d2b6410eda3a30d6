/* One instance of each core serves a thread, and equal Rulesets share a binding until the last user lets go. */
import { hasMechanics, type EngineName, type Ruleset } from '@roadbook/ruleset';
import type { Engine, Wasm } from './codec';
import { Core } from './core';
import { Binding } from './binding';

const engines: { [E in EngineName]: () => Promise<{ engine: Engine<E> }> } = {
  haulage: () => import('./haulage/engine'),
  race: () => import('./race/engine'),
};

const cores = new Map<string, Promise<Core>>();
const bindings = new Map<string, { binding: Binding; users: number }>();

async function compile({ deflated }: Wasm): Promise<WebAssembly.Module> {
  const bytes = new Blob([Uint8Array.from(atob(deflated), (char) => char.charCodeAt(0))]).stream();
  const moved = new Uint8Array(await new Response(bytes.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer());
  // The build has moved each byte after a `local.get`, `set` or `tee` to the end, which deflates better.
  let [front, back, last] = [0, moved.length, 0];
  return WebAssembly.compile(moved.map(() => (last = moved[last >= 0x20 && last <= 0x22 ? --back : front++])));
}

function coreOf(name: string, wasm: () => Promise<Wasm>, module?: WebAssembly.Module): Promise<Core> {
  let core = cores.get(name);
  if (!core) {
    core = (async () => Core.start(module ?? (await compile(await wasm()))))();
    cores.set(name, core);
    // A download that failed may work the next time.
    core.catch(() => cores.delete(name));
  }
  return core;
}

export async function borrowBinding(
  ruleset: Ruleset,
  module?: WebAssembly.Module,
): Promise<{ binding: Binding; giveBack(): void }> {
  const key = JSON.stringify(ruleset);
  const engine = (await engines[ruleset.engine]()).engine as Engine<EngineName>;
  const whole = hasMechanics(ruleset) || ruleset.rules.length > 0;
  const [core, writer, mechanics] = await Promise.all([
    coreOf(`${ruleset.engine} ${whole}`, () => engine.wasm(whole), module),
    whole ? import('./whole-rules-writer') : undefined,
    hasMechanics(ruleset) ? import('./script/mechanics') : undefined,
  ]);
  const shared = bindings.get(key) ?? {
    binding: new Binding(core, engine, JSON.parse(key) as Ruleset, writer?.WholeRulesWriter, mechanics?.Mechanics),
    users: 0,
  };
  bindings.set(key, shared);
  shared.users++;
  return {
    binding: shared.binding,
    giveBack() {
      if (--shared.users) return;
      bindings.delete(key);
      core.call.free(shared.binding.address);
    },
  };
}
