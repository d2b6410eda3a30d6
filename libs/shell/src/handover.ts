import { recall, remember } from './storage';

type Parcel = 'rules' | 'record';

/** For a text too large for the tab's storage, which then lasts until the page is left. */
const held = new Map<Parcel, string>();

/** Keeps a text for the page that this tab shows next, and for a reload of it. */
export function handOver(parcel: Parcel, text: string): void {
  held.set(parcel, text);
  if (!remember(parcel, text, 'sessionStorage')) remember(parcel, '', 'sessionStorage');
}

export const handedOver = (parcel: Parcel) => held.get(parcel) ?? recall(parcel, 'sessionStorage');

/** The address of the page that sets up a game or an online room with this rule text. */
export function setUpWith(text: string, where: 'local' | 'online' = 'online'): string {
  handOver('rules', text);
  return `./#/file${where === 'online' ? '?online' : ''}`;
}
