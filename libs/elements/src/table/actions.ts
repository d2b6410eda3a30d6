import { Refused } from '@roadbook/runtime';
import { InputError } from '@roadbook/ruleset';
import type { SessionHost } from '../session/session';
import type { Frame } from './game-table';

export function whyNot({ scene, words, narrator, nameOf }: Frame, action: string): string | undefined {
  const { rulebook, view } = scene;
  if (view.actions.includes(action)) return undefined;
  if (view.deciding && !view.actions.length) return words.waitFor(nameOf(view.deciding));
  const reason = rulebook.reason(view, action);
  return narrator.refusal(reason?.code ?? 'notNow', reason?.rule);
}

/** Does what the player asked for. If it is refused, says why, and the table stays as it was. */
export async function attempt(frame: Frame & SessionHost, task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (error instanceof Refused) frame.notify(frame.narrator.refusal(error.code));
    else if (error instanceof InputError) frame.notify(error.message);
    else frame.fail(error);
  }
}
