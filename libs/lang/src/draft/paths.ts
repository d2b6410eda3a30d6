const isUrl = (path: string) => /^[a-z][a-z\d+.-]+:\/\//i.test(path);

/** Where `path` leads from the file `from`, which is a path of any system or a URL. */
export function resolvePath(from: string, path: string): string {
  const forward = path.replaceAll('\\', '/');
  if (isUrl(from) || isUrl(path)) {
    const escaped = isUrl(path) ? path : forward.replace(/[%#?]/g, encodeURIComponent);
    try {
      return new URL(escaped, isUrl(from) ? from : undefined).href;
    } catch {
      return path;
    }
  }
  const whole = /^(\/|[a-z]:\/)/i.test(forward) ? forward : from.replaceAll('\\', '/').replace(/[^/]*$/, '') + forward;
  const steps: string[] = [];
  for (const step of whole.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return /^\/{0,2}/.exec(whole)![0] + steps.join('/');
}

/** One spelling for each file, so that a way back to it is seen. */
export const samePath = (path: string) => (isUrl(path) ? resolvePath(path, path) : resolvePath('', path));
