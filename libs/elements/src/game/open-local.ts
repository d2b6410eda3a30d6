import { InputError } from '@roadbook/ruleset';
import { LocalSession } from '../session/local';
import type { Session, SessionHost } from '../session/session';
import { requestOf, type GameElement } from './request';
import { pageQuery } from './save-name';
import { listSaves } from './saved';
import { SavedSession } from './saved-session';
import { Saver } from './saver';
import { named } from './seats';

const otherSaves = () => import('./other-saves');

/** Resumes the latest game saved under the name that is what the element asks for, and otherwise starts that. */
export async function openLocal(
  element: GameElement,
  name: string | undefined,
  host: SessionHost,
  signal: AbortSignal,
): Promise<Session> {
  const { words } = host;
  const request = await requestOf(element, signal);
  if (!name) {
    if (!request) throw new InputError(words.noRules);
    const { game, players } = await request.start();
    const session = new LocalSession(host, { seed: element.seed ? String(element.seed) : undefined, keep() {} });
    if (signal.aborted) session.close();
    await session.load({ game, players: named(players, element.names) });
    return session;
  }

  const query = element.save ? undefined : pageQuery();
  const saves = listSaves((other) => other === name).filter(({ game }) => (game?.query ?? query) === query);
  const others = saves.some(({ game }) => !game || game.setup !== request?.setup) ? await otherSaves() : undefined;
  const wanted = saves.find(
    ({ game }) => game && (!request || game.setup === request.setup || others!.fits(game, request)),
  );
  const saver = new Saver(name, { setup: request?.setup ?? wanted?.game?.setup ?? '', query });
  const ruleset = request ? request.ruleset : wanted && (await others!.shippedRulesOf(wanted.game!));
  const session = new SavedSession(host, element, saver, ruleset);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => session.close());

  let refusal: string | undefined;
  try {
    if (wanted) await session.resume(wanted);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error.message;
  }
  if (!session.scene && !signal.aborted) {
    const why = saves.length ? await (await otherSaves()).whyNotResumed(saves, host.language, refusal) : undefined;
    if (!request) throw new InputError(why?.fault ?? words.noRules);
    if (why?.notice) host.notify(why.notice);
    await session.start(await request.start());
  }
  saver.watch((save) => session.catchUp(save), signal);
  return session;
}
