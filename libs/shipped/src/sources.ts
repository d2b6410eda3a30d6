import { sources } from '../generated/sources';

/** The files in `rules/`, without their ending. */
export const shippedFiles = Object.keys(sources);

/** The text of a shipped file, loaded when it is first asked for. */
export async function shippedSource(name: string): Promise<string | undefined> {
  return Object.hasOwn(sources, name) ? (await sources[name]()).default : undefined;
}

/** The games that a variant can name, for the compiler. */
export const shippedBases = { names: shippedFiles, read: shippedSource };
