import { compile } from '@roadbook/shipped/compile';
import { limits } from '@roadbook/ruleset';
import { download, unlessMissing } from '../base/download';
import { inlineRules, type RuledElement } from '../base/rules-source';

/** An element's rule text, with every file that it includes, since the server fetches nothing. */
export async function upload(element: RuledElement, signal: AbortSignal) {
  const rules = element.rules?.trim() ?? '';
  const address = new URL(rules, element.baseURI);
  const get = (url: URL) => download(url.href, limits.sourceBytes, element.language, signal);
  const text = rules ? await get(address) : inlineRules(element)!;
  const files = new Map<string, string>();
  const read = async (path: string) => {
    const included = await get(new URL(path, address)).catch(unlessMissing);
    if (included !== undefined) files.set(path, included);
    return included;
  };
  // Only to learn what it reads. The server will say what is wrong with it.
  await compile(text, { read });
  return { text, files: Object.fromEntries(files) };
}
