import { browserStorage } from '@roadbook/storage';

type Kind = 'rules' | 'record';

const tabStorage = browserStorage('roadbook.site.', 'sessionStorage');

/** For a text too large for the tab's storage, which then lasts until the page is left. */
const held = new Map<Kind, string>();

/** Keeps a text for the page that this tab shows next, and for a reload of it. */
export function handOver(kind: Kind, text: string): void {
  held.set(kind, text);
  if (!tabStorage.write(kind, text)) tabStorage.remove(kind);
}

export const handedOver = (kind: Kind) => held.get(kind) ?? tabStorage.read(kind);

/** The address of the page that sets up a game or an online room with this rule text. */
export function setUpWith(text: string, where: 'local' | 'online' = 'online'): string {
  handOver('rules', text);
  return `./#/file${where === 'online' ? '?online' : ''}`;
}
