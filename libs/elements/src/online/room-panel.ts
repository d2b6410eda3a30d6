import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { invite, moveSeat, storageWarning } from './invite';
import { lastGame } from './last-game';
import { seatList } from './seats';
import type { OnlineSession } from './session';

export function soundSwitch({ attention, words }: OnlineSession) {
  const toggle = ({ target }: Event) => attention.setSound((target as HTMLInputElement).checked);
  return html`<label class="switch">
    <input type="checkbox" .checked=${attention.sound} @change=${toggle} />${words.sound}
  </label>`;
}

/** The room's tab at the table. */
export function roomPanel(session: OnlineSession) {
  const { client, words, host } = session;
  const { you, phase, timer } = client.info!;
  const leave = async () => {
    if (await host.confirm(words.leaveQuestion, words.leave)) await session.attempt(client.request('leave', {}));
  };
  const mayLeave = you && phase === 'playing' && session.ownSeat?.away !== 'left';
  return html`<div class="stack room">
    ${seatList(session)}
    <p class="muted">${words.timer(timer)}. ${you ? nothing : words.youWatch}</p>
    ${you ? soundSwitch(session) : nothing} ${invite(session)} ${storageWarning(session)} ${moveSeat(session)}
    ${lastGame(session)} ${mayLeave ? button({ label: words.leave, press: leave }) : nothing}
  </div>`;
}
