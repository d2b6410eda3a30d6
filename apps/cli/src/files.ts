import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '@roadbook/ruleset';

const reasons: Record<string, string> = {
  EACCES: 'permission is denied.',
  EISDIR: 'it is a folder.',
  ELOOP: 'it is a link that leads back to itself.',
  ENAMETOOLONG: 'its name is too long.',
  EEXIST: 'a file is in the way.',
  ENOTDIR: 'a file is in the way.',
  ENOSPC: 'the disk is full.',
  EROFS: 'the disk is read-only.',
  EBUSY: 'another program has it open.',
};

const reasonOf = (error: unknown) => reasons[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;

/**
 * A file's bytes, or nothing if it is not there. It reads one byte past `most`, which is enough to have the file
 * refused. Only a file named on the command line may be a pipe: an included one could wait for ever.
 */
export function readBytes(path: string, most: number, mayBePipe = false): Uint8Array | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, mayBePipe ? 'r' : constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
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

/** Writes a file, and makes its folder if that is missing. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw new InputError(`The file ${path} cannot be written: ${reasonOf(error)}`, { cause: error });
  }
}

/** Gives a file new content all at once, so that a full disk or a crash cannot leave half of it. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    const real = realpathSync(path);
    const stats = statSync(real);
    if (!stats.isFile()) throw new Error('it is not an ordinary file.');
    accessSync(real, constants.W_OK);
    writeFileSync((draft = `${real}.${process.pid}.tmp`), content);
    chmodSync(draft, stats.mode);
    renameSync(draft, real);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw new InputError(`The file ${path} cannot be written: ${reasonOf(error)}`, { cause: error });
  }
}

/** Writes a file that must not be there yet. */
export function createFile(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: 'wx' });
  } catch (error) {
    const reason = existsSync(path) ? 'it is already there, and was left as it is.' : reasonOf(error);
    throw new InputError(`The file ${path} cannot be written: ${reason}`, { cause: error });
  }
}
