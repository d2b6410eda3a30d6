import { setImmediate } from 'node:timers/promises';
import { Declined } from '@roadbook/protocol';
import { isMove, replayed, type Moved } from '../game/moves';
import type { Runner } from '../game/runner';
import type { Services } from '../services';
import type { Logged } from './entries';
import { advance, opened, type RoomState } from './state';

/** Other rooms get their turn after this many entries. */
const entriesAtOnce = 100;

/** Plays the game that begins at that number, or else the latest. Its rulebook is held, and must be released. */
export async function loadState(services: Services, runner: Runner, room: string, from?: number): Promise<RoomState> {
  const read = (seq?: number) => services.stored(services.storage.log.read(room, seq, entriesAtOnce));
  let entries = await read(from);
  const first = entries.shift();
  if (first?.entry.type !== 'opened') throw new Declined('noSuchRoom');
  const { setup } = first.entry;
  let state = opened(await services.rulebook(setup.rules, runner), first, setup);
  try {
    for (let more = entries.length + 1 === entriesAtOnce; ; more = entries.length === entriesAtOnce) {
      for (const logged of entries) {
        if (logged.entry.type === 'opened' && from !== undefined) return state;
        if (services.closing.signal.aborted) throw new Declined('busy');
        await runner.budget.wait();
        const moved = isMove(logged.entry) ? await replayed(runner, state, logged.entry) : undefined;
        state = await withRules(services, runner, state, logged, moved, async (next) => next);
      }
      if (!more) return state;
      await setImmediate();
      entries = await read(state.seq + 1);
    }
  } catch (error) {
    services.rulebooks.release(state.rules);
    throw error;
  }
}

/** Gives `keep` the state after an entry, and then holds the rulebook of whichever state it returns. */
export async function withRules(
  services: Services,
  runner: Runner,
  before: RoomState,
  logged: Logged,
  moved: Moved | undefined,
  keep: (next: RoomState) => Promise<RoomState>,
): Promise<RoomState> {
  if (logged.entry.type !== 'opened') return keep(advance(before, { ...logged, entry: logged.entry }, moved?.game));
  const { setup } = logged.entry;
  const rulebook = await services.rulebook(setup.rules, runner);
  let kept = before;
  try {
    return (kept = await keep(opened(rulebook, logged, setup)));
  } finally {
    services.rulebooks.release(kept === before ? setup.rules : before.rules);
  }
}
