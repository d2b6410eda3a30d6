import { html, nothing } from 'lit';
import { botIcon, icon } from '../base/icons';
import type { Extras } from '../session/session';
import { answerAhead } from './ahead';
import { Chat } from './chat';
import { notices } from './notices';
import { roomPanel } from './room-panel';
import { presence } from './seats';
import type { OnlineSession } from './session';
import { styles } from './styles';
import { WaitingRoom } from './waiting-room';

const clockIcon = 'M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16m0-12v4l3 2M9 2h6';
const hurryBelow = 10;

/** All that a room adds to the table. */
export function extrasOf(session: OnlineSession): Extras {
  const chat = new Chat(session);
  const waitingRoom = new WaitingRoom(session, chat);
  return {
    styles,
    lobby: () => session.client.info?.phase === 'waiting' && session.ruleset && waitingRoom.render(),
    banner: () => notices(session),
    controls: () => answerAhead(session),
    badge: (player) => badge(session, player),
    panels: () => {
      const { words } = session;
      const room = { id: 'room', title: words.room, render: () => roomPanel(session) };
      return chat.offered
        ? [{ id: 'chat', title: words.chat, badge: chat.unread, render: () => chat.render() }, room]
        : [room];
    },
  };
}

function badge({ client: { info, game }, words }: OnlineSession, player: number) {
  const seat = info?.phase === 'waiting' ? null : info?.seats[player - 1];
  if (!seat || seat.bot) return nothing;
  const timed = game?.deadline && game.view.deciding === player;
  const seconds = timed ? Math.max(0, Math.ceil((game.deadline! - Date.now()) / 1000)) : 0;
  const clock = () =>
    html`<span class="clock" role="timer" aria-label=${words.timeLeft} ?data-hurry=${seconds <= hurryBelow}>
      ${icon(clockIcon)}${words.countdown(seconds)}
    </span>`;
  const standIn = () =>
    html`<span role="img" aria-label=${words.standIn} title=${words.standIn}>${icon(botIcon)}</span>`;
  return html`<span class="seat-marks">
    ${timed ? clock() : nothing}${seat.away ? standIn() : nothing}${presence(seat, words)}
  </span>`;
}
