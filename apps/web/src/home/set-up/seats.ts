import type { Bot } from '@roadbook/runtime';
import { messageLimits } from '@roadbook/protocol';
import type { EngineName, Range } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { siteStorage, icon } from '@roadbook/shell';
import { words } from '../../words';
import { emblem } from '../emblem';
import type { Seat } from '../tables';

const { setUp } = words;
const bots = Object.keys(setUp.bots) as Bot[];
const key = 'seats.1';

const normalBot = (): Seat => ({ bot: 'greedy', name: '' });

function fitted(seats: Seat[], { min, max }: Range, more = normalBot): Seat[] {
  return Array.from({ length: Math.min(max, Math.max(min, seats.length)) }, (_, i) => seats[i] ?? more());
}

function lastSeats(): Seat[] {
  try {
    const stored = JSON.parse(siteStorage.read(key) ?? '[]') as Seat[];
    return stored.map(({ bot, name }) => ({
      bot: bots.find((known) => known === bot) ?? null,
      name: String(name ?? ''),
    }));
  } catch {
    return [];
  }
}

/** One person against two bots. */
export const quickSeats = (players: Range) =>
  fitted([{ bot: null, name: lastSeats().find(({ bot }) => !bot)?.name ?? '' }, normalBot(), normalBot()], players);

export const usualSeats = (players: Range) => (lastSeats().length ? fitted(lastSeats(), players) : quickSeats(players));

export function roomSeats(players: Range, name: string): Seat[] {
  const friend = () => ({ bot: null, name: '' });
  return fitted([{ bot: null, name: name || quickSeats(players)[0].name }, friend()], players, friend);
}

export const rememberSeats = (seats: Seat[]) => siteStorage.write(key, JSON.stringify(seats));

interface Seating {
  engine: EngineName;
  players: Range;
  teams: number;
}

/** Changes `seats` in place. Online, the first person is whoever opens the room, and the others are still to come. */
export function seatsField(seats: Seat[], { engine, players, teams }: Seating, online: boolean, changed: () => void) {
  const { min, max } = players;
  // In a race the flick decides who has the first seat, and so which team is which.
  const named = teams > 1 && engine !== 'race';
  const host = seats.find(({ bot }) => !bot);
  const row = (seat: Seat, index: number) => {
    const number = index + 1;
    const choose = ({ target }: Event) => (
      (seat.bot = ((target as HTMLSelectElement).value || null) as Bot | null),
      changed()
    );
    const name = html`<input
      aria-label=${online ? setUp.yourName : setUp.nameOf(number)}
      placeholder=${online ? setUp.yourName : setUp.seat(number)}
      maxlength=${messageLimits.name}
      autocomplete="off"
      ?required=${online}
      pattern=${online ? '.*\\S.*' : nothing}
      .value=${live(seat.name)}
      @input=${({ target }: Event) => (seat.name = (target as HTMLInputElement).value)}
    />`;
    const note = seat.bot ? setUp.botNotes[seat.bot] : online && seat !== host && setUp.invited;
    const remove = ({ currentTarget }: Event) => {
      const field = (currentTarget as Element).closest('fieldset')!;
      seats.splice(index, 1);
      changed();
      field.querySelector<HTMLElement>('.add')!.focus();
    };
    return html`<li>
      <span class="who"
        >${emblem(number)}${named ? html`<small>${setUp.team((index % teams) + 1)}</small>` : nothing}</span
      >
      <select aria-label=${setUp.seat(number)} @change=${choose}>
        <option value="" .selected=${live(!seat.bot)}>${setUp.person}</option>
        ${bots.map((bot) => html`<option value=${bot} .selected=${live(seat.bot === bot)}>${setUp.bots[bot]}</option>`)}
      </select>
      ${note ? html`<span class="note">${note}</span>` : name}
      ${seats.length > min ? html`<button type="button" class="quiet" aria-label=${setUp.remove(number)} @click=${remove}>${icon('close')}</button>` : nothing}
    </li>`;
  };
  const add = ({ currentTarget }: Event) => {
    const field = (currentTarget as Element).closest('fieldset')!;
    seats.push(online ? { bot: null, name: '' } : normalBot());
    changed();
    field.querySelector<HTMLElement>('li:last-child select')!.focus();
  };
  return html`<fieldset class="seats">
    <legend>${setUp.seats}</legend>
    ${teams && seats.length > 1 ? html`<p class="teams">${teams > 1 ? setUp.teams(teams) : setUp.together}</p>` : nothing}
    <ol>
      ${seats.map(row)}
    </ol>
    ${seats.length < max ? html`<button type="button" class="add" @click=${add}>${icon('add')}${setUp.add}</button>` : nothing}
  </fieldset>`;
}
