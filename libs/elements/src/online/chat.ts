import { messageLimits, type ChatLine } from '@roadbook/protocol';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { emblem } from '../table/livery';
import type { OnlineSession } from './session';

export class Chat {
  /** Kept here, so that it outlives the box: the game may start in the middle of a sentence. */
  private draft = '';
  private read?: number;
  private box?: Element;

  constructor(private readonly session: OnlineSession) {}

  get offered(): boolean {
    return this.session.client.transport.about?.chat ?? false;
  }

  /** Since the player last had the chat in sight, on this visit or an earlier one. A spectator's count begins on entering. */
  get unread(): number {
    const { client } = this.session;
    if (!client.connected && this.read === undefined) return 0;
    this.read ??= client.notes.chatRead ?? this.markRead();
    if (this.box?.clientHeight) this.markRead();
    return client.chat.filter(({ n, player }) => n > this.read! && (!player || player !== client.info!.you)).length;
  }

  render() {
    const { client, words, status } = this.session;
    const waiting = client.info!.phase === 'waiting';
    if (waiting && client.connected) this.markRead();
    const unsent = status.isDelayed ? client.unsent.filter((request) => request.type === 'chat') : [];
    const type = ({ target }: Event) => (this.draft = (target as HTMLInputElement).value);
    return html`<div class="chat" ${ref(this.keepBox)}>
      <div class="lines" role="log" aria-label=${words.chat} tabindex="0">
        <div>
          ${client.chat.length > 0 ? nothing : html`<p class="muted">${waiting ? words.chatHelp : words.noMessages}</p>`}
          ${repeat(
            client.chat,
            ({ n }) => n,
            (line) => this.line(line),
          )}
          ${unsent.map(({ fields }) => html`<p class="muted"><bdi>${fields.text}</bdi> <i>${words.unsentLine}</i></p>`)}
        </div>
      </div>
      <form class="field" @submit=${this.send}>
        <input
          aria-label=${words.message}
          placeholder=${words.message}
          maxlength=${messageLimits.chat}
          autocomplete="off"
          enterkeyhint="send"
          .value=${live(this.draft)}
          @input=${type}
        />
        <button part="button">${words.send}</button>
      </form>
    </div>`;
  }

  private readonly keepBox = (box?: Element) => {
    this.box = box;
    // The count on the tab was drawn before the chat came into sight.
    if (box) requestAnimationFrame(() => this.session.host.changed());
  };

  private markRead(): number {
    const { client } = this.session;
    const last = client.chat.at(-1)?.n ?? 0;
    if (client.info!.you && client.notes.chatRead !== last) client.note({ chatRead: last });
    return (this.read = last);
  }

  private line({ name, player, text }: ChatLine) {
    const { words, host } = this.session;
    const speaker = player ? name || host.words.player(player) : words.spectator(name);
    return html`<p>
      <b class=${player ? '' : 'muted'}>${player ? emblem(player) : nothing}<bdi>${speaker}</bdi></b>
      <bdi>${text}</bdi>
    </p>`;
  }

  private readonly send = async (event: Event) => {
    event.preventDefault();
    const { session } = this;
    const text = this.draft.trim();
    if (!text) return;
    this.draft = '';
    session.host.changed();
    if (await session.attempt(session.client.say(text, session.name))) return;
    this.draft ||= text;
    session.host.changed();
  };
}
