/** The input is at fault, and the message says how, in words for the person who gave it. */
export class InputError extends Error {
  override name = 'InputError';
}
