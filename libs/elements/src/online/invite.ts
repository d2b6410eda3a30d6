import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import { button } from '../base/controls';
import { invitation, seatLink } from './links';
import type { OnlineSession } from './session';

const invitationOf = ({ address, client }: OnlineSession) => invitation(address.server, client.transport.about?.lan);

export function invite(session: OnlineSession) {
  const { words } = session;
  const { url, local } = invitationOf(session);
  return html`<h3>${words.invite}</h3>
    ${linkField(session, words.inviteLink, url)}
    ${local ? thisMachineOnly(session, words.tryAlone) : scannable(session, url, words.inviteHelp)}`;
}

export function moveSeat(session: OnlineSession) {
  const { words, client } = session;
  if (!client.info!.you) return nothing;
  const { url, local } = invitationOf(session);
  const offer = (link: string) =>
    html`${linkField(session, words.seatLink, link)}
    ${local ? thisMachineOnly(session, words.moveHelp) : scannable(session, link, words.moveHelp)}`;
  const makeLink = async () => (session.claim ??= await client.allowClaim());
  const toggled = ({ target }: Event) => (target as HTMLDetailsElement).open && session.attempt(makeLink());
  return html`<details @toggle=${toggled}>
    <summary>${words.moveSeat}</summary>
    <div class="stack">
      ${session.claim ? offer(seatLink(url, client.room, session.claim)) : session.host.words.loading}
    </div>
  </details>`;
}

/** Every browser on Apple's engine clears a site's storage after a week, which matters unless a short timer ends the game. */
export function storageWarning({ client, words }: OnlineSession) {
  const { you, timer } = client.info!;
  const isAtRisk = you && navigator.vendor.startsWith('Apple') && (timer ?? Infinity) >= 3600;
  return isAtRisk ? html`<p class="aside">${words.safariForgets}</p>` : nothing;
}

const thisMachineOnly = ({ words }: OnlineSession, help: string) =>
  html`<div class="aside">
    <p>${words.thisMachineOnly}</p>
    <code>roadbook serve --host 0.0.0.0</code><code>npm start -- --host 0.0.0.0</code>
    <p>${help}</p>
  </div>`;

const scannable = ({ words }: OnlineSession, url: string, help: string) =>
  html`<div class="scannable">
    ${guard([url, words], () => qrCode(url, words.scan))}
    <p class="muted">${help}</p>
  </div>`;

function qrCode(url: string, label: string) {
  // Any longer, and a phone could not make out the modules.
  if (url.length > 500) return nothing;
  const { size, data } = encode(url, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg role="img" aria-label=${label} viewBox="0 0 ${size} ${size}"><path d=${modules.join('')} /></svg>`;
}

function linkField({ words, host }: OnlineSession, label: string, url: string) {
  const copy = async ({ currentTarget }: Event) => {
    (currentTarget as Element).parentElement!.querySelector('input')!.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // A page on plain HTTP has no clipboard, but may still copy what is selected.
      copied = document.execCommand('copy');
    }
    host.notify(copied ? words.copied : words.copyByHand);
  };
  const select = ({ target }: Event) => (target as HTMLInputElement).select();
  return html`<div class="field">
    <input readonly aria-label=${label} .value=${url} @focus=${select} />${button({ label: words.copy, press: copy })}
  </div>`;
}
