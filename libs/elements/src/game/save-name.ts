/** The names that elements on this page are using. */
const claimed = new Set<string>();

/** A name that no other element on the page has, until the signal aborts. Elements that look alike get them in order. */
export function claimName(wanted: string, signal: AbortSignal): string {
  let name = wanted;
  for (let n = 2; claimed.has(name); n++) name = `${wanted}/${n}`;
  claimed.add(name);
  signal.addEventListener('abort', () => claimed.delete(name));
  return name;
}

/** The query tells one page from another, but for the parts that only say where a visitor came from. */
export const pageQuery = () =>
  String(new URLSearchParams([...new URLSearchParams(location.search)].filter(([key]) => !/^utm_|clid$/.test(key))));
