import { InputError } from '@roadbook/ruleset';
import { command } from './words/command';
import type { Words } from './words/en';

/** Something to say, before it is known to whom. */
export type Text = (say: Words) => string;

/** Takes a sentence on what was guessed, merged or skipped. */
export type Note = (text: Text) => void;

/** Its `message` is for a terminal. */
export class Refusal extends InputError {
  constructor(readonly text: Text) {
    super(text(command));
  }
}

export function refuse(text: Text): never {
  throw new Refusal(text);
}

export const about =
  (file: string, text: Text): Text =>
  (say) =>
    text(say).replace(/^/gm, () => `${file}: `);

/** Throws the error again, with the file's name in it if it is a refusal. */
export function blame(file: string, error: unknown): never {
  throw error instanceof Refusal ? new Refusal(about(file, error.text)) : error;
}
