import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import type { Compilation, Diagnostic } from '@roadbook/lang';
import { InputError, limits, type Ruleset } from '@roadbook/ruleset';
import { isShipped, shippedGames, shippedRuleset } from '@roadbook/shipped';
import type { Overrides } from './flags';

const reasons: Record<string, string> = {
  EACCES: 'permission is denied.',
  EISDIR: 'it is a folder.',
  ELOOP: 'it is a link that leads back to itself.',
  ENAMETOOLONG: 'its name is too long.',
};

/**
 * A rule file's bytes, or nothing if it is not there. It reads one byte past the limit at most, which is enough to have
 * the file refused. Only a file named on the command line may be a pipe: an included one could wait for ever.
 */
export function readRules(path: string, mayBePipe = false): Uint8Array | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, mayBePipe ? 'r' : constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (!stats.isFile() && !stats.isDirectory() && !mayBePipe) throw new Error('it is not an ordinary file.');
    const bytes = Buffer.allocUnsafe(limits.sourceBytes + 1);
    let [length, more] = [0, 1];
    while (more > 0 && length < bytes.length)
      length += more = readSync(file, bytes, length, bytes.length - length, null);
    return new Uint8Array(bytes.subarray(0, length));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new InputError(reasons[code] ?? message, { cause: error });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The bytes of a file that the user named, or an InputError that says why not. */
export function readNamed(path: string): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = readRules(path, true);
  } catch (error) {
    throw new InputError(`The file ${path} cannot be read: ${(error as Error).message}`, { cause: error });
  }
  if (bytes) return bytes;
  const advice = isFile(`${path}.rules`)
    ? `Did you mean ${path}.rules?`
    : `The shipped games are ${shippedGames.map(({ name }) => name).join(', ')}.`;
  throw new InputError(`There is no file or game called ${path}. ${advice}`);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Compiles RULES: a shipped game's name, or a path. `files` starts with that path. */
export async function compileRules(rules: string, set?: Overrides): Promise<Compilation> {
  const { compile } = await import('@roadbook/lang');
  if (isShipped(rules)) {
    const { shippedSource } = await import('@roadbook/shipped/sources');
    return compile((await shippedSource(rules))!, { file: `${rules}.rules`, set });
  }
  const compilation = await compile(readNamed(rules), { file: rules, read: (path) => readRules(path), set });
  return { ...compilation, files: [rules, ...compilation.files] };
}

/** RULES as a game, with its base and its files. Warnings are printed, and errors end the command. */
export async function loadGame(rules: string, set?: Overrides): Promise<Compilation & { ruleset: Ruleset }> {
  const { ruleset, ...rest } = await compileRules(rules, set);
  const text = await showDiagnostics(rest.diagnostics, process.stderr);
  if (!ruleset) throw new InputError(text);
  if (text) console.error(text);
  return { ruleset, ...rest };
}

export async function loadRules(rules: string, set?: Overrides): Promise<Ruleset> {
  return isShipped(rules) && !set ? shippedRuleset(rules) : (await loadGame(rules, set)).ruleset;
}

/** Diagnostics as text, in colour if `stream` is a terminal that wants it. */
export async function showDiagnostics(diagnostics: Diagnostic[], stream: NodeJS.WriteStream): Promise<string> {
  const { formatDiagnostic } = await import('@roadbook/lang');
  const show = (diagnostic: Diagnostic) => {
    const text = formatDiagnostic(diagnostic);
    if (!stream.isTTY || process.env.NO_COLOR || !stream.hasColors()) return text;
    const paint = `\x1b[1;${diagnostic.severity === 'error' ? 31 : 33}m$&\x1b[0m`;
    return text.replace(/(?<=:\d+: )(error|warning)/, paint).replace(/\^+$/, paint);
  };
  return diagnostics.map(show).join('\n\n');
}
