import { starter } from '@roadbook/lang/editor';
import { isShipped, shippedGames, shippedRuleset } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { words } from '../words';
import { diskStore } from './disk';
import { draftStore, listDrafts, newId, readDraft, type Files } from './drafts';
import { pack, unpack } from './link';
import type { Store } from './store';

/*
 * The address says what is on the desk: `#draft=ID` a game in this browser, `#from=NAME` a new variant of a shipped
 * game, `#copy=NAME` that game's whole text, `#game=…` a shared link, and `#dev=TOKEN` the files of `roadbook dev`.
 */

const devKey = 'roadbook.studio.dev';

/** The tab remembers it, so that the site's link to the studio leads back to the files. */
function devToken(given: string | null): string | null {
  try {
    if (given) sessionStorage.setItem(devKey, given);
    return location.hash ? given : sessionStorage.getItem(devKey);
  } catch {
    return given;
  }
}

async function variantOf(name: string): Promise<Files> {
  const base = await shippedRuleset(name);
  return [[`my-${name}.rules`, starter(words.myVariant(base.title), name, base)]];
}

async function filesAt(address: URLSearchParams): Promise<Files | undefined> {
  const [id, from, copy, game] = ['draft', 'from', 'copy', 'game'].map((key) => address.get(key));
  if (id) return readDraft(id)?.files;
  if (from && isShipped(from)) return variantOf(from);
  if (copy && isShipped(copy)) return [[`my-${copy}.rules`, (await shippedSource(copy))!]];
  return game ? unpack(game) : undefined;
}

/** What the address asks for. If that cannot be had, it is the last game, or a first one, and a complaint. */
export async function storeAtAddress(): Promise<{ store: Store; complaint?: string }> {
  const address = new URLSearchParams(location.hash.slice(1));
  const token = devToken(address.get('dev'));
  const disk = token && (await diskStore(token).catch(() => undefined));
  if (disk) return { store: disk };

  const asked = await filesAt(address);
  const [last] = asked ? [] : listDrafts();
  const id = last?.id ?? ((asked && address.get('draft')) || newId());
  const files = asked ?? last?.files ?? (await variantOf(shippedGames[0].name));
  const pin = () => location.hash !== `#draft=${id}` && history.replaceState(null, '', `#draft=${id}`);
  if (last && !token) pin();
  const complaint = token
    ? words.noDev
    : address.has('game')
      ? words.badLink
      : location.hash && !location.hash.endsWith(id)
        ? words.noSuchGame
        : '';
  return {
    store: draftStore(
      id,
      files.map(([name, text]) => [name, text.replace(/\r\n?/g, '\n')]),
      pin,
    ),
    complaint: asked ? undefined : complaint,
  };
}

/** Goes to a new game. Where the browser keeps nothing, the address carries it. */
export async function begin(files: Files): Promise<void> {
  const id = newId();
  try {
    draftStore(id, files, () => (location.hash = `draft=${id}`)).add!([]);
  } catch {
    location.hash = `game=${await pack(files)}`;
  }
}
