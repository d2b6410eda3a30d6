import { blankGame, starter } from '@roadbook/lang/editor';
import { isShipped, shippedGames, shippedRuleset } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { browserStorage } from '@roadbook/storage';
import { words } from '../words';
import { diskStore } from './disk';
import { draftStore, freeTitle, isNewer, listDrafts, newId, readDraft } from './drafts';
import { isNewerLink, pack, unpack } from './link';
import type { Files, Store } from './store';

/*
 * The address says what is open: `#draft=ID` a game in this browser, `#from=NAME` a new variant of a shipped
 * game, `#copy=NAME` that game's whole text, `#new=ENGINE` a blank sheet,
 * `#game=…` a shared link, and `#dev=TOKEN` the files of `roadbook dev`.
 */

const tabStorage = browserStorage('roadbook.studio.', 'sessionStorage');

/** The tab remembers it, so that the site's link to the studio leads back to the files. */
function devToken(given: string | null): string | null {
  if (given) tabStorage.write('dev', given);
  return location.hash ? given : tabStorage.read('dev');
}

async function variantOf(name: string): Promise<Files> {
  const base = await shippedRuleset(name);
  return [[`my-${name}.rules`, starter(freeTitle(words.myVariant(base.title)), name, base)]];
}

async function copyOf(name: string): Promise<Files> {
  const { title } = await shippedRuleset(name);
  const text = (await shippedSource(name))!.replace(
    /^(game|variant) ".*?"/m,
    `$1 "${freeTitle(words.myVariant(title))}"`,
  );
  return [[`my-${name}.rules`, text]];
}

async function filesAt(address: URLSearchParams): Promise<Files | undefined> {
  const [id, from, copy, engine, game] = ['draft', 'from', 'copy', 'new', 'game'].map((key) => address.get(key));
  if (id) return readDraft(id)?.files;
  if (from && isShipped(from)) return variantOf(from);
  if (copy && isShipped(copy)) return copyOf(copy);
  if (engine === 'haulage' || engine === 'race') return [['my-game.rules', blankGame(freeTitle(words.myGame), engine)]];
  return game ? unpack(game) : undefined;
}

function whyNotFound(address: URLSearchParams): string {
  const [id, game] = [address.get('draft'), address.get('game')];
  if ((id && isNewer(id)) || (game && isNewerLink(game))) return words.newer;
  if (game !== null) return words.badLink;
  return location.hash ? words.noSuchGame : '';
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
  const complaint = token ? words.noDev : whyNotFound(address);
  if (last && !token) pin();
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
