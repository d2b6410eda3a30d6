import type { Ruleset } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { titleIn } from '@roadbook/shipped/covers';
import { icon, language, settingNames } from '@roadbook/shell';
import { words } from '../../words';
import { pitchOf, type Offer } from '../catalogue';
import { scene } from '../scenes';
import { addressOf } from '../screen';
import { quickSeats } from '../set-up/seats';
import { begin } from '../tables';

const setUpAddress = ({ name, shipped }: Offer, online = false) => {
  const query = [!shipped && 'hosted', online && 'online'].filter(Boolean).join('&');
  return addressOf('new', name!) + (query && `?${query}`);
};

/** What sets a variant apart, in a few words. */
function gist({ changes, settings }: Ruleset): string {
  const { newBoard, newCards, newTiles } = words.home;
  const parts =
    changes?.parts.map((part) => (part === 'board' ? newBoard : part === 'tiles' ? newTiles : newCards)) ?? [];
  const { settings: labels, choices } = settingNames;
  const values = Object.entries(settings).flatMap(([name, value]) => {
    if (!labels[name] || !Object.hasOwn(changes?.settings ?? {}, name)) return [];
    return typeof value === 'number' ? `${labels[name]}: ${value}` : `${labels[name]} ${choices[`${value}`] ?? ''}`;
  });
  return [...new Set([...(changes?.rules ?? []), ...parts, ...values])].slice(0, 3).join(' · ');
}

const variantRow = (offer: Offer) =>
  html`<li>
    <a href=${setUpAddress(offer)}
      ><strong>${titleIn(offer.ruleset.title, language)}</strong><span>${gist(offer.ruleset)}</span>${icon('next')}</a
    >
  </li>`;

/** A game's box: its picture, the ways to begin it, and its variants. */
export function gameBox(offer: Offer, variants: Offer[], online: boolean) {
  const { name, shipped, ruleset } = offer;
  const { settings } = ruleset;
  const title = titleIn(ruleset.title, language);
  const { playNow, choose, online: playOnline } = words.home;
  const start = () => begin({ title, rules: shipped ? name! : ruleset, seats: quickSeats(settings.players) });
  return html`<article class="box">
    <a href=${setUpAddress(offer)} tabindex="-1" aria-hidden="true">${scene(ruleset)}</a>
    <div class="box-text">
      <header>
        <h2>${title}</h2>
        <span class="players">${icon('people')}${words.home.players(settings.players.min, settings.players.max)}</span>
      </header>
      <p>${shipped ? pitchOf(offer) : [words.home.fromHost, gist(ruleset)].filter(Boolean).join(' · ')}</p>
      <div class="ways">
        <button class="primary" aria-label="${playNow}: ${title}" @click=${start}>${icon('play')}${playNow}</button>
        <a class="button" href=${setUpAddress(offer)} aria-label="${choose}: ${title}">${choose}</a>
        ${online ? html`<a class="button" href=${setUpAddress(offer, true)} aria-label="${playOnline}: ${title}">${playOnline}</a>` : nothing}
      </div>
    </div>
    ${
      variants.length
        ? html`<div class="variants">
            <h3>${words.home.variants}</h3>
            <ul>
              ${variants.map(variantRow)}
            </ul>
          </div>`
        : nothing
    }
  </article>`;
}
