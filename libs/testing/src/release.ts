/* What the first release made of some rule files. These samples are never edited. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const folder = new URL('../samples/release-1/', import.meta.url);

export interface ReleasedGame {
  /** Without its ruleset. */
  record: { players: unknown[]; seed: string; actions: string[]; result: unknown };
  /** After the set-up and after each action: player 1's events, the digest of the legal actions, and whether it was final. */
  steps: { events: unknown[]; legal: string; final: boolean }[];
  /** One for each decision, stage and waiting effect that came up. */
  positions: { after: number; position: unknown }[];
}

export const releasedNames = readdirSync(folder).flatMap((file) => /^(.+)\.rules$/.exec(file)?.[1] ?? []);

export function released(name: string): { text: string; ruleset: unknown; games: ReleasedGame[] } {
  const json = gunzipSync(readFileSync(new URL(`${name}.json.gz`, folder))).toString();
  return { text: readFileSync(new URL(`${name}.rules`, folder), 'utf8'), ...JSON.parse(json) };
}

export const digestOf = (actions: string[]) =>
  createHash('sha256').update(actions.toSorted().join('\n')).digest('hex').slice(0, 8);
