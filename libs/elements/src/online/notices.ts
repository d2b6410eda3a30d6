import { html, nothing } from 'lit';
import { button, type Button } from '../base/controls';
import { moveSeat } from './invite';
import { narrated } from './narration';
import type { OnlineSession } from './session';

/** The most events that a player who returns is shown. The log has them all. */
const mostMissed = 40;

const notice = (text: unknown, action?: Button, { trouble = false, more = nothing as unknown } = {}) =>
  html`<div class="notice ${trouble ? 'trouble' : ''}">
    <p>${text}</p>
    ${action && button(action)}${more}
  </div>`;

/** All that stands across the top of a room. */
export const notices = (session: OnlineSession) =>
  html`<div role="status">
    ${connection(session)}${unsent(session)}${unkept(session)}${room(session)}${missed(session)}
  </div>`;

function connection({ status, words, client, address }: OnlineSession) {
  if (!status.isLost && !status.isUnreachable) return nothing;
  const text = status.isLost ? words.reconnecting : words.unreachable(address.server);
  return notice(text, { label: words.tryNow, press: () => client.transport.wake() }, { trouble: true });
}

function unsent(session: OnlineSession) {
  const { status, client, words, scene } = session;
  const move = status.isDelayed && client.unsent.find((request) => request.type === 'act');
  if (!move || !scene) return nothing;
  const choice = scene.rulebook.choices(scene.view).find(({ text }) => text === move.fields.action);
  return choice ? notice(narrated(session, (narrator) => words.unsentMove(narrator.action(choice)))) : nothing;
}

function unkept(session: OnlineSession) {
  const { client, words } = session;
  if (!client.info?.you || client.isKept) return nothing;
  return notice(words.seatNotKept, undefined, {
    trouble: true,
    more: html`<div class="more room">${moveSeat(session)}</div>`,
  });
}

function room(session: OnlineSession) {
  const { client, words, scene, ownSeat, host, clearableAt } = session;
  const { info } = client;
  if (!info) return nothing;
  const newGame = { label: words.newGame, press: () => session.attempt(session.rematch()) };
  if (info.expired) {
    return notice(
      info.spent ? words.spent(info.spent) : words.expired,
      { label: words.keepRecord, press: host.saveRecord },
      { more: ((info.you || info.named) && button(newGame)) || nothing },
    );
  }
  if (clearableAt !== undefined) {
    const seconds = Math.ceil((clearableAt - Date.now()) / 1000);
    return notice(words.deserted, {
      ...newGame,
      whyNot: seconds > 0 ? words.clearableIn(Math.ceil(seconds / 60)) : undefined,
    });
  }
  if (info.phase === 'playing' && ownSeat?.away) {
    const press = () => session.attempt(client.request('back', {}));
    return notice(ownSeat.away === 'timer' ? words.timedOut : words.youLeft, { label: words.comeBack, press });
  }
  if (info.slowed) return notice(words.slowed);
  if (!scene || info.phase !== 'waiting') return nothing;
  return notice(words.rematchOffered, { label: words.toTheRoom, press: () => session.leaveTable() });
}

function missed(session: OnlineSession) {
  const { absence, words, host, scene } = session;
  if (!absence.missed || !scene) return nothing;
  const { events, playedFor } = absence.missed;
  const press = () => {
    absence.missed = undefined;
    host.changed();
  };
  const list = () =>
    html`<details class="more">
      <summary>${words.whatHappened}</summary>
      <ol tabindex="0">
        ${narrated(session, ({ event }) => events.slice(-mostMissed).map((it) => html`<li>${event(it, (seat) => session.nameOf(seat))}</li>`))}
      </ol>
    </details>`;
  const text = playedFor > 0 ? words.botPlayed(playedFor) : words.wentOn;
  return notice(text, { label: words.dismiss, press }, { more: events.length > 0 ? list() : nothing });
}
