import type { Diagnostic } from '@roadbook/lang';
import { Refusal, type Change, type Design } from '@roadbook/lang/editor';
import { engineOf } from '../engines';
import { hand } from '../words';
import type { Workspace } from '../workspace';

const errorsIn = (diagnostics: Diagnostic[]) =>
  diagnostics.flatMap(({ severity, message }) => (severity === 'error' ? message : []));

/** Tries changes out. A game may be unfinished, so only the errors count that they would add. */
export async function newErrors(
  workspace: Workspace,
  changes: Change[],
): Promise<{ errors: string[]; design?: Design }> {
  try {
    const { diagnostics, design } = await workspace.trial(...changes);
    const old = errorsIn(workspace.diagnostics);
    // A need for more cards is met afterwards, as the next step.
    const next = design && engineOf(design.game).nextStep?.(design, false);
    const isNew = (message: string) => !old.includes(message) && !(next && message.includes('too few contracts'));
    return { design, errors: design ? errorsIn(diagnostics).filter(isNew) : [hand.unreadable] };
  } catch (error) {
    if (error instanceof Refusal) return { errors: [hand.refusals[error.reason](error.subject)] };
    throw error;
  }
}
