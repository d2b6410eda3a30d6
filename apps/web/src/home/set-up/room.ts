import type { About, Declined } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { language } from '@roadbook/shell';
import { words } from '../../words';
import { written, type Changes, type Offer } from '../catalogue';
import { addressOf } from '../screen';
import { lobby } from '../server';
import type { Seat } from '../tables';

export interface RoomOptions {
  timer?: number;
  listed: boolean;
}

const timers = [
  [30, 'second', 30],
  [1, 'minute', 60],
  [3, 'minute', 180],
  [1, 'hour', 3600],
  [1, 'day', 86_400],
  [3, 'day', 259_200],
] as const;

export const roomFields = (options: RoomOptions, about?: About) =>
  html`<div class="room">
    <label>
      <span>${words.setUp.timer}</span>
      <select
        @change=${({ target }: Event) => (options.timer = Number((target as HTMLSelectElement).value) || undefined)}
      >
        <option value="">${words.setUp.noTimer}</option>
        ${timers.map(
          ([count, unit, seconds]) =>
            html`<option value=${seconds} .selected=${options.timer === seconds}>
              ${count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })}
            </option>`,
        )}
      </select>
    </label>
    ${
      about?.lobby
        ? html`<label>
            <span>${words.setUp.listed}</span>
            <input type="checkbox" .checked=${options.listed} @change=${() => (options.listed = !options.listed)} />
          </label>`
        : nothing
    }
  </div>`;

export async function openRoom(
  { name, source }: Offer,
  seats: Seat[],
  changes: Changes,
  options: RoomOptions,
): Promise<void> {
  try {
    const room = await lobby.create({
      ...options,
      rules: source ? { text: source.text, files: source.files } : { game: name! },
      set: { ...source?.set, ...written(changes) },
      seats: seats.map(({ bot }) => bot),
      name: seats.find(({ bot }) => !bot)?.name.trim(),
    });
    location.hash = addressOf('room', room);
  } catch (error) {
    const { onlineWords } = await import('@roadbook/elements/online-words');
    throw new InputError((await onlineWords.in(language)).refusal(error as Declined));
  }
}
