import { randomSeed, Rulebook } from '@roadbook/runtime';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import { isShipped } from '@roadbook/shipped';
import { hasRules, loadRules } from '../base/rules';
import { LocalSession, type LocalGame } from '../session/local';
import type { Session, SessionHost } from '../session/session';
import type { RoadbookGame } from './game';
import { fingerprint, readSaved, save, setAside, type Saved } from './saved';
import { named, parseSeats, seatsFor } from './seats';

const records = () => import('../session/records');

/** What an element's attributes ask for. */
interface GameRequest {
  setup: string;
  ruleset?: Ruleset;
  start(): Promise<LocalGame>;
}

/** Resumes the game kept under the key if it is what the element asks for, and otherwise starts that. */
export async function openLocal(
  element: RoadbookGame,
  key: string | undefined,
  host: SessionHost,
  signal: AbortSignal,
): Promise<Session> {
  const request = await requestOf(element, signal);
  let setup = request?.setup;
  let localGame: LocalGame | undefined;
  try {
    const saved = key ? readSaved(key) : undefined;
    if (saved && (setup ??= saved.setup) === saved.setup) localGame = await resume(saved, request?.ruleset);
  } catch (error) {
    if (!request || !isAboutTheGame(error)) throw error;
    setAside(key!);
    host.notify(host.words.cannotResume);
  }
  localGame ??= await request?.start();
  if (!localGame) throw new InputError(host.words.noRules);

  let warned = false;
  const session = new LocalSession(host, {
    seed: element.seed ? String(element.seed) : undefined,
    keep(record, { round, deciding }) {
      if (!key || save(key, { setup: setup!, round, deciding, record }) || warned) return;
      warned = true;
      host.notify(host.words.cannotSave);
    },
  });
  if (signal.aborted) session.close();
  await session.load({ ...localGame, players: named(localGame.players, element.names) });
  return session;
}

const isAboutTheGame = (error: unknown) => error instanceof InputError || error instanceof SyntaxError;

async function requestOf(element: RoadbookGame, signal: AbortSignal): Promise<GameRequest | undefined> {
  const { record, src, rules, set, words } = element;
  if (record) return { setup: fingerprint(record), start: async () => (await records()).localGameOf(record) };
  if (src) return { setup: fingerprint(src), start: async () => (await records()).localGameAt(src, words, signal) };
  if (!hasRules(element)) return undefined;
  const given = parseSeats(element.seats ?? '', words);
  const ruleset = await loadRules(element, signal);
  const seats = seatsFor(ruleset, given, words);
  const seed = String(element.seed ?? '');
  // A shipped game goes by its name, so that a game under way outlives a new version. An edited file starts afresh.
  const identity = !element.ruleset && rules && isShipped(rules) ? [rules, set ?? ''] : ruleset;
  return {
    setup: fingerprint([identity, seats, seed]),
    ruleset,
    start: async () => ({
      game: (await Rulebook.open(ruleset)).start({ players: seats.length, seed: seed || randomSeed() }),
      players: named(seats.map((bot) => ({ bot: bot ?? undefined }))),
    }),
  };
}

/** Rules that equal the element's own need no check, which spares the page the record's schema. */
async function resume({ record }: Saved, ruleset?: Ruleset): Promise<LocalGame> {
  if (!ruleset || JSON.stringify(record?.ruleset) !== JSON.stringify(ruleset))
    return (await records()).localGameOf(record);
  const rulebook = await Rulebook.open(ruleset);
  try {
    const players = named(record.players);
    return { game: rulebook.replay({ ...record, players: players.length }), players };
  } catch (error) {
    rulebook.close();
    throw new InputError(String(error));
  }
}
