import { browserStorage } from '@roadbook/storage';

type Kind = 'source' | 'record';

/** Rule text, with the files that it reads and the values that `--set` gave. */
export interface RuleSource {
  text: string;
  files?: Record<string, string>;
  set?: Record<string, string>;
}

const tabStorage = browserStorage('roadbook.site.', 'sessionStorage');

/** For a text too large for the tab's storage, which then lasts until the page is left. */
const held = new Map<Kind, string>();

/** Keeps a text for the page that this tab shows next, and for a reload of it. */
export function handOver(kind: Kind, text: string): void {
  held.set(kind, text);
  if (!tabStorage.write(kind, text)) tabStorage.remove(kind);
}

export const handedOver = (kind: Kind) => held.get(kind) ?? tabStorage.read(kind);

/** The address of the page that sets up a game or an online room with these rules. */
export function setUpWith(source: RuleSource, where: 'local' | 'online' = 'online'): string {
  handOver('source', JSON.stringify(source));
  return `./#/file${where === 'online' ? '?online' : ''}`;
}
