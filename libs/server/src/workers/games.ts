import { getPriority, setPriority } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { Refused, Rulebook } from '@roadbook/runtime';
import { InputError } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { serveJobs } from '@roadbook/workers/node';
import { perform, type Given, type JobName } from '../game/jobs';
import { Patches } from '../game/patches';

export interface GameJob {
  hash: string;
  json: string;
  name: JobName;
  given: Given<JobName>;
}

export interface GameReply {
  done?: unknown;
  refused?: Refused['code'];
  unreadable?: string;
  /** The thread's memory, the core's included. */
  bytes: number;
}

/** None is ever closed: the core's memory cannot shrink, so the pool ends a thread that has grown large. */
const rulebooks = new Map<string, Rulebook>();

async function outcomeOf({ hash, json, name, given }: GameJob) {
  try {
    const rulebook = rulebooks.get(hash) ?? (await Rulebook.open(parseRuleset(JSON.parse(json))));
    rulebooks.set(hash, rulebook);
    return { done: perform({ rulebook, patches: new Patches() }, name, given) };
  } catch (error) {
    if (error instanceof Refused) return { refused: error.code };
    if (error instanceof InputError && name === 'describe') return { unreadable: error.message };
    throw error;
  }
}

// The thread that serves the sockets goes first. Only on Linux has a thread a priority of its own.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 5, 19));

serveJobs(async (job: GameJob): Promise<GameReply> => {
  const outcome = await outcomeOf(job);
  const { used_heap_size, external_memory } = getHeapStatistics();
  return { ...outcome, bytes: used_heap_size + external_memory };
});
