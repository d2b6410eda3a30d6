import type { Listing, OwnListing } from '@roadbook/protocol';
import { deleteSave, type Save } from '@roadbook/elements/saved';
import { gameWords } from '@roadbook/words/game';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { language, icon } from '@roadbook/shell';
import { words } from '../../words';
import { emblem } from '../emblem';
import { addressOf } from '../screen';
import { lobby } from '../server';

/** A game in a list, here or online. */
export interface Entry {
  address: string;
  title: string;
  seats: Listing['seats'];
  online: boolean;
  status: string;
  /** Whether to draw the eye to it. */
  urgent: boolean;
  over: boolean;
  changed: number;
  /** Takes it off the list, after asking if something would be lost. */
  forget?(): unknown;
}

export function localEntry(save: Save): Entry {
  const { name, key, game, newer } = save;
  const { games } = words;
  const over = !game || !!game.record.result;
  return {
    address: `${addressOf('play', name)}?game=${encodeURIComponent(key)}`,
    title: game?.record.ruleset.title ?? games.unknown,
    seats: game?.record.players ?? [],
    online: false,
    status: !game ? games[newer ? 'newer' : 'damaged'] : over ? games.phases.over : games.round(game.round),
    urgent: false,
    over,
    changed: game?.saved ?? 0,
    forget: () => confirm(games.confirmLocal) && deleteSave(save),
  };
}

const roomEntry = ({ room, title, seats, phase, changed }: Listing) => ({
  ...{ title, seats, changed },
  address: addressOf('room', room),
  online: true,
  over: phase === 'over',
});

export const ownEntry = (listing: OwnListing): Entry => ({
  ...roomEntry(listing),
  status: listing.waitsForYou ? words.games.yourTurn : words.games.phases[listing.expired ? 'expired' : listing.phase],
  urgent: listing.waitsForYou || !!listing.expired,
  async forget() {
    if (!confirm(words.games.confirmOnline[listing.phase])) return;
    await lobby.leave(listing.room).catch(() => alert(words.games.cannotLeave));
  },
});

export function openEntry(listing: Listing): Entry {
  const free = listing.phase === 'waiting' ? listing.seats.filter((seat) => !seat).length : 0;
  return {
    ...roomEntry(listing),
    status: free ? `${words.lobby.join} · ${words.lobby.free(free)}` : words.lobby.watch,
    urgent: free > 0,
  };
}

const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });

function ago(time: number): string {
  const minutes = Math.round((time - Date.now()) / 60_000);
  if (minutes >= 0) return relative.format(0, 'second');
  if (minutes > -60) return relative.format(minutes, 'minute');
  return minutes > -24 * 60
    ? relative.format(Math.round(minutes / 60), 'hour')
    : relative.format(Math.round(minutes / 60 / 24), 'day');
}

/** A record keeps the default names in English. */
function nameOf({ name, bot }: NonNullable<Listing['seats'][number]>, player: number): string {
  if (bot) return words.setUp.bots[bot];
  return name && name !== gameWords.en.player(player) ? name : words.setUp.seat(player);
}

export const entryList = (entries: Entry[], changed: () => void) =>
  html`<ul class="entries">
    ${repeat(
      entries,
      ({ address }) => address,
      ({ address, title, seats, online, status, urgent, changed: time, forget }) =>
        html`<li class=${urgent ? 'urgent' : ''}>
          <a href=${address}>
            <strong>${title}</strong>
            <span class="seated"
              >${seats.map((seat, i) => seat && html`<span>${emblem(i + 1)}${nameOf(seat, i + 1)}</span> `)}</span
            >
            <span class="standing">
              <span class="status">${status}</span>
              ${icon(online ? 'globe' : 'screen')}${online ? words.games.online : words.games.here}${time ? ` · ${ago(time)}` : ''}
            </span>
          </a>
          ${
            forget
              ? html`<button
                  class="quiet"
                  aria-label=${words.games.forget(title)}
                  @click=${async () => (await forget(), changed())}
                >
                  ${icon('close')}
                </button>`
              : nothing
          }
        </li>`,
    )}
  </ul>`;
