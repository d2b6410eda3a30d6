import { compile, formatDiagnostic } from '@roadbook/lang';
import { InputError, limits, type Ruleset } from '@roadbook/ruleset';
import type { TableWords } from '@roadbook/words/table';
import { download } from './download';

const errorsShown = 5;

/** Compiles the file at a URL, or text that stands in the page at that URL. Includes are fetched beside it. */
export async function compileAt(
  file: string,
  text: string | undefined,
  words: TableWords,
  signal: AbortSignal,
): Promise<Ruleset> {
  const get = (url: string) => download(url, limits.sourceBytes, words, signal);
  const read = (url: string) => get(url).catch(() => undefined);
  const { ruleset, diagnostics } = await compile(text ?? (await get(file)), { file, read });
  if (ruleset) return ruleset;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').slice(0, errorsShown);
  throw new InputError(errors.map((error) => formatDiagnostic(error)).join('\n\n'));
}
