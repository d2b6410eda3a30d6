import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  lstatSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '@roadbook/ruleset';
import writeFileAtomic from 'write-file-atomic';

const reasons: Record<string, string> = {
  EACCES: 'permission is denied.',
  EISDIR: 'it is a folder.',
  ELOOP: 'it is a link that leads back to itself.',
  ENAMETOOLONG: 'its name is too long.',
  EEXIST: 'a file is in the way.',
  ENOTDIR: 'a file is in the way.',
  ENOSPC: 'the disk is full.',
  EDQUOT: 'the disk quota is used up.',
  EFBIG: 'it would be larger than the system allows.',
  EROFS: 'the disk is read-only.',
  EBUSY: 'another program has it open.',
};

export const reasonOf = (error: unknown) =>
  reasons[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;

/** The same by any path or link to one file. */
const identityOf = ({ dev, ino }: BigIntStats) => `${dev}/${ino}`;

/** Every file that this run has read. */
const inputs = new Set<string>();

export const isInput = (stats: BigIntStats) => inputs.has(identityOf(stats));

/**
 * A file's bytes, or nothing if it is not there. It reads one byte past `most`, which is enough to have the file
 * refused. Only a file named on the command line may be a pipe: an included one could wait for ever.
 */
export function readBytes(path: string, most: number, mayBePipe = false): Uint8Array | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, mayBePipe ? 'r' : constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file, { bigint: true });
    inputs.add(identityOf(stats));
    if (!stats.isFile() && !stats.isDirectory() && !mayBePipe) throw new Error('it is not an ordinary file.');
    const bytes = Buffer.allocUnsafe(most + 1);
    let [length, more] = [0, 1];
    while (more > 0 && length < bytes.length)
      length += more = readSync(file, bytes, length, bytes.length - length, null);
    return new Uint8Array(bytes.subarray(0, length));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new InputError(reasonOf(error), { cause: error });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The bytes of a file that the user named, or an InputError that says why not. */
export function readInput(path: string, most: number, missing = () => `There is no file called ${path}.`): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = readBytes(path, most, true);
  } catch (error) {
    throw new InputError(`The file ${path} cannot be read: ${(error as Error).message}`, { cause: error });
  }
  if (!bytes) throw new InputError(missing());
  return bytes;
}

export type Content = string | Uint8Array;

/** Turns a failure of `work` into a sentence about the file. */
export function writing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new InputError(`The file ${path} cannot be written: ${reasonOf(error)}`, { cause: error });
  }
}

/**
 * Writes a file all at once or not at all, with the owner and mode that it had, and makes its folder. It does not ask
 * whose file it is: a command's results go through `writeOutputs`.
 */
export function replaceFile(path: string, content: Content): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const stats = statSync(path, { throwIfNoEntry: false });
    // A rename would put a file in the place of a pipe or a device.
    if (stats && !stats.isFile()) return writeFileSync(path, content);
    if (stats) accessSync(path, constants.W_OK);
    // The library's own write takes a short write for a whole one, so the content goes in by Node's.
    writeFileAtomic.sync(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
  });
}

/** Writes a file that must not be there yet. */
export function createFile(path: string, content: Content): void {
  writing(path, () => {
    if (lstatSync(path, { throwIfNoEntry: false })) throw new Error('it is already there, and was left as it is.');
  });
  replaceFile(path, content);
}
