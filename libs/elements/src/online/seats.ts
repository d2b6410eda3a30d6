import { bots, type Bot } from '@roadbook/runtime';
import type { SeatInfo } from '@roadbook/protocol';
import type { OnlineWords } from './words';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../base/controls';
import { botIcon, closeIcon, icon } from '../base/icons';
import { emblem, liveryStyle } from '../table/livery';
import type { OnlineSession } from './session';

/** A full dot or an empty ring. */
export function presence({ connected }: SeatInfo, words: OnlineWords) {
  const label = connected ? words.connected : words.notConnected;
  return html`<span class="presence" role="img" aria-label=${label} title=${label} ?data-here=${connected}></span>`;
}

/** Who sits where, with what this visitor may do about it. */
export function seatList(session: OnlineSession) {
  const { words } = session;
  const { seats, watching } = session.client.info!;
  const {
    engine,
    settings: { teams },
  } = session.ruleset!;
  // Free seats close up at the start. In a race the flick decides who has the first seat, and so which team is which.
  const team = (i: number) =>
    seats[i] && teams > 1 && engine !== 'race'
      ? html`<small class="muted">${words.team((seats.slice(0, i).filter(Boolean).length % teams) + 1)}</small>`
      : nothing;
  return html`<ol class="seat-list" aria-label=${words.seats}>
      ${seats.map(
        (seat, i) =>
          html`<li ?data-free=${!seat} .style=${liveryStyle(i + 1)}>
            ${emblem(i + 1)}${team(i)}${!seat ? free(session, i + 1) : seat.bot ? bot(session, i + 1, seat.bot) : person(session, i + 1, seat)}
          </li>`,
      )}
    </ol>
    ${teams && seats.length > 1 ? html`<p class="muted">${teams > 1 ? words.teams(teams) : words.together}</p>` : nothing}
    ${watching ? html`<p class="muted">${words.watching(watching)}</p>` : nothing}`;
}

const setBot = (session: OnlineSession, seat: number, bot: Bot | null) =>
  session.attempt(session.client.request('seat', { seat, bot }));

function free(session: OnlineSession, seat: number) {
  const { words, client } = session;
  const add = button({ label: words.addBot, icon: botIcon, press: () => setBot(session, seat, 'greedy') });
  return html`<span class="who muted">${words.freeSeat}</span>${client.info!.manages ? add : nothing}`;
}

function bot(session: OnlineSession, seat: number, level: Bot) {
  const { words, host, client } = session;
  const name = session.nameOf(seat);
  const { levels } = host.words;
  if (!client.info!.manages || client.info!.phase !== 'waiting') {
    return html`<span class="who"><b>${name}</b><small>${levels[level]}</small></span
      >${icon(botIcon)}`;
  }
  const choose = ({ target }: Event) => setBot(session, seat, (target as HTMLSelectElement).value as Bot);
  return html`<span class="who"><b>${name}</b></span>
    <select aria-label=${words.strengthOf(name)} @change=${choose}>
      ${bots.map((it) => html`<option value=${it} .selected=${live(it === level)}>${levels[it]}</option>`)}
    </select>
    ${button({ label: words.remove(name), kind: 'tool', icon: closeIcon, press: () => setBot(session, seat, null) })}`;
}

function person(session: OnlineSession, seat: number, who: SeatInfo) {
  const { words, host, client } = session;
  const { you, phase, host: isHost, manages } = client.info!;
  const name = session.nameOf(seat);
  const notes = [seat === you && host.words.you, who.host && words.host, who.away && words.standIn].filter(Boolean);
  const remove = async () => {
    const agreed = phase === 'waiting' || (await host.confirm(words.removeQuestion(name), words.removeNow));
    if (agreed) await session.attempt(client.request('remove', { seat }));
  };
  const standUp = () => session.attempt(client.request('leave', {}));
  const tool = (label: string, press: () => unknown) => button({ label, kind: 'tool', icon: closeIcon, press });
  const replace = async () => {
    const agreed = phase === 'waiting' || (await host.confirm(words.replaceQuestion(name), words.replaceNow));
    if (agreed) await session.attempt(client.request('replace', { seat }));
  };
  const mayRemove = isHost && seat !== you && who.away !== 'removed' && phase !== 'over';
  const mayReplace = manages && !who.connected && !who.away && phase !== 'over';
  const label = phase === 'waiting' ? words.freeNow : words.replaceNow;
  return html`<span class="who"
      ><b><bdi>${name}</bdi></b
      ><small>${notes.join(', ')}</small></span
    >
    ${presence(who, words)} ${mayReplace ? button({ label, name: `${label}: ${name}`, press: replace }) : nothing}
    ${mayRemove ? tool(words.remove(name), remove) : nothing}
    ${seat === you && phase === 'waiting' ? tool(words.standUp, standUp) : nothing}`;
}
