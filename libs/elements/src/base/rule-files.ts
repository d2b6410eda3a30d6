import { InputError, limits, type Ruleset } from '@roadbook/ruleset';
import { isShipped } from '@roadbook/shipped';
import { download, unlessMissing } from './download';
import { downloadWords } from './download-words';
import { parseSet } from './set';
import { inlineRules, type RuledElement } from './rules-source';

const errorsShown = 5;
const compiledBytes = 32 * 2 ** 20;

/** A game as `roadbook compile` prints it, which needs no parser. */
async function compiledRules(element: RuledElement, url: string, signal: AbortSignal): Promise<Ruleset> {
  const words = await downloadWords.in(element.language);
  if (element.set) throw new InputError(words.setOnCompiled(url));
  const [text, { parseRuleset }] = await Promise.all([
    download(url, compiledBytes, element.language, signal),
    import('@roadbook/ruleset/schema'),
  ]);
  try {
    return parseRuleset(JSON.parse(text));
  } catch (cause) {
    throw cause instanceof SyntaxError ? new InputError(words.badJson(url), { cause }) : cause;
  }
}

/** Compiles an element's rule file or inline text. Includes are fetched beside the file, or beside the page. */
export async function compileRules(element: RuledElement, signal: AbortSignal): Promise<Ruleset> {
  const rules = element.rules?.trim() ?? '';
  const { href: file, pathname } = new URL(rules, element.baseURI);
  if (rules && pathname.endsWith('.json')) return compiledRules(element, file, signal);
  const { compile, formatDiagnostic } = await import('@roadbook/shipped/compile');
  const get = (url: string) => download(url, limits.sourceBytes, element.language, signal);
  let source: string;
  if (!rules) source = inlineRules(element)!;
  else if (isShipped(rules)) source = (await (await import('@roadbook/shipped/sources')).shippedSource(rules))!;
  else source = await get(file);

  const read = (url: string) => get(url).catch(unlessMissing);
  const { ruleset, diagnostics } = await compile(source, { file, read, set: parseSet(element.set, element.words) });
  if (ruleset) return ruleset;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').slice(0, errorsShown);
  throw new InputError(errors.map((error) => formatDiagnostic(error)).join('\n\n'));
}
