import { readFileSync, statSync } from 'node:fs';
import { isInput, replaceFile, writing, type Content } from './files';

/** Where a command puts a result. */
export interface Destination {
  path: string;
  /** Matches a file that this command wrote earlier, in any release. The file is read as Latin-1. */
  signature: RegExp;
}

/** No result of ours is larger. */
const mostBytes = 2 ** 28;

/** Refuses a path that holds an input of this run, or anything that the command did not write itself. */
export function checkDestination({ path, signature }: Destination): void {
  writing(path, () => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('it is a folder.');
    if (!stats?.isFile()) return;
    if (isInput(stats)) throw new Error('this command reads it. Choose another name.');
    if (stats.size > 0 && (stats.size > mostBytes || !signature.test(readFileSync(path, 'latin1')))) {
      throw new Error('it holds something that this command did not write. Choose another name, or delete it first.');
    }
  });
}

/** Writes nothing unless every one of them may be written. */
export function writeOutputs(outputs: (Destination & { content: Content })[]): void {
  outputs.forEach(checkDestination);
  for (const { path, content } of outputs) replaceFile(path, content);
}
