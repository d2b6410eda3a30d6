import { statSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import type { Compilation, Diagnostic } from '@roadbook/lang';
import { InputError, limits, type Ruleset } from '@roadbook/ruleset';
import { isShipped, shippedGames, shippedRuleset } from '@roadbook/shipped';
import { readBytes, readInput } from './files';
import type { Overrides } from './flags';

/** An included rule file's bytes, or nothing if it is not there. */
export const readRules = (path: string) => readBytes(path, limits.sourceBytes);

/** The bytes of a rule file that the user named, or an InputError that says why not. */
export const readNamed = (path: string) =>
  readInput(path, limits.sourceBytes, () => {
    const advice = isFile(`${path}.rules`)
      ? `Did you mean ${path}.rules?`
      : `The shipped games are ${shippedGames.map(({ name }) => name).join(', ')}.`;
    return `There is no file or game called ${path}. ${advice}`;
  });

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Compiles RULES: a shipped game's name, or a path. `files` starts with that path. */
export async function compileRules(rules: string, set?: Overrides): Promise<Compilation> {
  const { compile } = await import('@roadbook/shipped/compile');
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

/** How a variant in `file` names RULES as its base. */
export function baseFrom(file: string, rules: string): string {
  if (isShipped(rules)) return rules;
  const path = relative(dirname(file), rules).replaceAll(sep, '/');
  return path.startsWith('../') || isAbsolute(path) ? path : `./${path}`;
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
