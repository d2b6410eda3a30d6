import type { About, Listing, OwnListing } from '@roadbook/protocol';
import { familyHeads, relativesOf } from '@roadbook/shipped/covers';
import { html, nothing } from 'lit';
import { icon, type IconName } from '@roadbook/shell';
import { words } from '../../words';
import { hostedOffers, shippedOffers, type Offer } from '../catalogue';
import { openFile } from '../open-file';
import { fault } from '../problem';
import { savedGames } from '../saved';
import type { Screen } from '../screen';
import { aboutServer, lobby } from '../server';
import { entryList, localEntry, openEntry, ownEntry } from './lists';
import { gameBox } from './game-box';

const shownAtFirst = 3;
const pollSeconds = { seen: 5, unseen: 30 };

const linkContent = (name: IconName, [title, text]: string[]) =>
  html`${icon(name)}<strong>${title}</strong><span>${text}</span>`;

export const showFront: Screen = async ({ draw, signal }) => {
  const shipped = await shippedOffers();
  const families = familyHeads.map((head) =>
    relativesOf(head.name).map(({ name }) => shipped.find((offer) => offer.name === name)!),
  );
  let saved = savedGames();
  let about: About | undefined;
  let hosted: Offer[] = [];
  let mine: OwnListing[] = [];
  let rooms: Listing[] = [];
  let everything = false;
  let failure = '';

  function yourGames() {
    const entries = [...saved.map(localEntry), ...mine.map(ownEntry)].sort(
      (a, b) => +b.urgent - +a.urgent || +a.over - +b.over || b.changed - a.changed,
    );
    if (!entries.length) return nothing;
    const shown = everything ? entries : entries.filter(({ urgent }, i) => urgent || i < shownAtFirst);
    const showAll = () => ((everything = true), redraw());
    return html`<section class="yours">
      <h2>${words.games.heading}</h2>
      ${shown.length < entries.length ? html`<button class="quiet" @click=${showAll}>${words.games.showAll(entries.length)}</button>` : nothing}
      ${entryList(shown, refresh)}
      <p class="caution">${words.games.mayBeCleared}</p>
    </section>`;
  }

  function openRooms() {
    const others = rooms.filter(({ room }) => !mine.some((own) => own.room === room));
    return html`<section>
      <h2>${words.lobby.heading}</h2>
      ${others.length ? entryList(others.map(openEntry), refresh) : html`<p class="empty">${words.lobby.empty}</p>`}
    </section>`;
  }

  async function chosen({ target }: Event) {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    input.value = '';
    if (file) await openFile(file).catch((error: Error) => ((failure = error.message), redraw()));
  }

  function redraw() {
    if (signal.aborted) return;
    const waiting = mine.filter(({ waitsForYou }) => waitsForYou).length;
    document.title = waiting ? `(${waiting}) ${words.games.yourTurn} · Roadbook` : 'Roadbook';
    draw(
      html`<div class="page front">
        <div class="hero">
          <h1>${words.home.headline} <em>${words.home.headlineEnd}</em></h1>
          <p class="lead">${words.home.lead}</p>
        </div>
        ${yourGames()}
        <div class="boxes">
          ${hosted.map((offer) => gameBox(offer, [], true))}
          ${families.map(([game, ...variants]) => gameBox(game, variants, !!about))}
        </div>
        ${about?.lobby ? openRooms() : nothing}
        <section>
          <h2>${words.home.ownHeading}</h2>
          <div class="own-links">
            <a href="studio.html">${linkContent('pencil', words.home.studio)}</a>
            <label
              >${linkContent('folder', words.home.open)}<input class="visually-hidden" type="file" @change=${chosen}
            /></label>
            <a href="gallery.html">${linkContent('code', words.home.embed)}</a>
          </div>
          ${fault(failure)}
        </section>
        <p class="credit">${words.home.credit}</p>
      </div>`,
    );
  }

  async function refresh() {
    saved = savedGames();
    redraw();
    if (!about && (about = await aboutServer())) hosted = await hostedOffers();
    if (!about) return;
    [mine, rooms] = await Promise.all([
      lobby.mine().catch(() => mine),
      about.lobby ? lobby.rooms().catch(() => rooms) : [],
    ]);
    redraw();
  }

  async function poll() {
    if (signal.aborted) return;
    await refresh();
    setTimeout(poll, 1000 * pollSeconds[about && !document.hidden ? 'seen' : 'unseen']);
  }

  document.addEventListener('visibilitychange', () => document.hidden || refresh(), { signal });
  void poll();
};
