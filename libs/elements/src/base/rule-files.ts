import { compile, formatDiagnostic } from '@roadbook/shipped/compile';
import { InputError, limits, type Ruleset } from '@roadbook/ruleset';
import { isShipped } from '@roadbook/shipped';
import { download, unlessMissing } from './download';
import { parseSet } from './set';
import { inlineRules, type RuledElement } from './rules-source';

const errorsShown = 5;

/** Compiles an element's rule file or inline text. Includes are fetched beside the file, or beside the page. */
export async function compileRules(element: RuledElement, signal: AbortSignal): Promise<Ruleset> {
  const rules = element.rules?.trim() ?? '';
  const file = new URL(rules, element.baseURI).href;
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
