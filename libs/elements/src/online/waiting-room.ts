import { toDom } from '@roadbook/art';
import { messageLimits } from '@roadbook/protocol';
import type { Ruleset } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { button } from '../base/controls';
import { rulesPanel } from '../table/rules-panel';
import type { Chat } from './chat';
import { engineOf } from './engines';
import { invite, moveSeat, storageWarning } from './invite';
import { lastGame } from './last-game';
import { soundSwitch } from './room-panel';
import { seatList } from './seats';
import type { OnlineSession } from './session';

/** The room before its game starts. */
export class WaitingRoom {
  constructor(
    private readonly session: OnlineSession,
    private readonly chat: Chat,
  ) {}

  render() {
    const { session, chat } = this;
    const { client, words, host } = session;
    const ruleset = session.ruleset!;
    const { you, seats, timer, listed } = client.info!;
    const { min } = ruleset.settings.players;
    const facts = [
      listed ? words.openRoom : words.privateRoom,
      words.playerRange(min, seats.length),
      words.timer(timer),
    ];
    return html`<div class="waiting-room room">
      <div class="cover">
        <div class="art" aria-hidden="true">${guard([ruleset], () => until(coverOf(ruleset)))}</div>
        <div class="sign">
          <h2>${ruleset.title}</h2>
          <p>${facts.join(' · ')}</p>
        </div>
      </div>
      <div class="columns">
        <div class="stack">
          <div class="card stack">
            <h3>${words.seats}</h3>
            ${you || !seats.includes(null) ? nothing : this.joinForm()} ${seatList(session)} ${this.start()}
          </div>
          <div class="card stack">
            <details>
              <summary>${words.houseRules}</summary>
              ${guard([ruleset, host.language], () => until(rulesPanel(ruleset, host.language)))}
            </details>
            ${storageWarning(session)} ${moveSeat(session)} ${you ? soundSwitch(session) : nothing}
          </div>
        </div>
        <div class="stack">
          ${client.info!.record ? html`<div class="card stack">${lastGame(session)}</div>` : nothing}
          <div class="card stack">${invite(session)}</div>
          ${
            chat.offered
              ? html`<div class="card stack">
                  <h3>${words.chat}</h3>
                  ${chat.render()}
                </div>`
              : nothing
          }
        </div>
      </div>
    </div>`;
  }

  private joinForm() {
    const { session } = this;
    const { words } = session;
    const join = (event: Event) => {
      event.preventDefault();
      void session.attempt(session.client.join(session.name.trim()));
    };
    return html`<form class="field" @submit=${join}>
      <input
        aria-label=${words.yourName}
        placeholder=${words.yourName}
        maxlength=${messageLimits.name}
        autocomplete="nickname"
        .value=${session.name}
        @input=${({ target }: Event) => (session.name = (target as HTMLInputElement).value)}
      />
      <button class="primary" part="button">${words.join}</button>
    </form>`;
  }

  private start() {
    const { session } = this;
    const { client, words } = session;
    const { manages, seats, you } = client.info!;
    if (!manages) {
      const text = you ? words.waitingForHost : seats.includes(null) ? '' : words.refusal({ code: 'roomFull' });
      return text ? html`<p class="aside">${text}</p>` : nothing;
    }
    const taken = seats.filter(Boolean).length;
    const missing = session.ruleset!.settings.players.min - taken;
    const press = () => session.attempt(client.request('start', {}));
    return html`${button({ label: words.start, kind: 'go', press, whyNot: taken ? undefined : words.nobodySeated })}
    ${taken && missing > 0 ? html`<p class="muted centred">${words.botsWillFill(missing)}</p>` : nothing}`;
  }
}

/** The game's own board, cropped to a strip. */
async function coverOf(ruleset: Ruleset): Promise<Node> {
  const svg = toDom(await engineOf(ruleset).cover(ruleset)) as Element;
  svg.setAttribute('preserveAspectRatio', 'xMidYMid slice');
  return svg;
}
