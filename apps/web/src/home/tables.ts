import type { Bot } from '@roadbook/runtime';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import { makeLatest } from '@roadbook/elements/saved';
import { html, nothing } from 'lit';
import { handedOver, icon } from '@roadbook/shell';
import { words } from '../words';
import { newSaveName, savedGames } from './saved';
import { addressOf, type Screen } from './screen';
import { socket } from './server';

export interface Seat {
  bot: Bot | null;
  name: string;
}

type Beginning = { title: string } & ({ rules: string | Ruleset; seats: Seat[] } | { record: string });

/** Games about to begin. Once one has, the element keeps it, and its name alone resumes it. */
const beginnings = new Map<string, Beginning>();

export function begin(beginning: Beginning): void {
  const save = newSaveName();
  beginnings.set(save, beginning);
  location.hash = addressOf('play', save);
}

const table = (title: string, element: unknown) =>
  html`<div class="table">
    <h1 class="visually-hidden">${title}</h1>
    ${element}
  </div>`;

function gameElement(save: string, beginning?: Beginning) {
  if (!beginning) return html`<roadbook-game save=${save}></roadbook-game>`;
  if ('record' in beginning) return html`<roadbook-game save=${save} .record=${beginning.record}></roadbook-game>`;
  const { rules, seats } = beginning;
  return html`<roadbook-game
    save=${save}
    rules=${typeof rules === 'string' ? rules : nothing}
    seats=${seats.map(({ bot }) => bot ?? 'human').join(', ')}
    .ruleset=${typeof rules === 'string' ? undefined : rules}
    .names=${seats.map(({ bot, name }) => (bot ? '' : name))}
  ></roadbook-game>`;
}

export const showGame: Screen = ({ draw, entitle, query }, save) => {
  const saves = savedGames().filter(({ name }) => name === save);
  const chosen = saves.find(({ key }) => key === query.get('game'));
  if (chosen) {
    makeLatest(chosen);
    // After Play again, a reload must find the next game.
    history.replaceState(null, '', addressOf('play', save));
  }
  const kept = chosen ?? saves[0];
  const beginning = kept ? undefined : beginnings.get(save);
  const title = kept ? (kept.game?.record.ruleset.title ?? words.games.unknown) : beginning?.title;
  if (!title) throw new InputError(words.notFound);
  entitle(title);
  draw(table(title, gameElement(save, beginning)));
};

export const showRoom: Screen = ({ draw, entitle }, room) => {
  entitle(words.games.online);
  draw(table(words.games.online, html`<roadbook-game server=${socket} room=${room}></roadbook-game>`));
};

export const showRecord: Screen = async ({ draw, entitle }) => {
  const text = handedOver('record');
  if (!text) throw new InputError(words.record.gone);
  const { ruleset, result } = (await import('@roadbook/runtime/record')).parseRecord(text);
  const title = `${words.record.heading}: ${ruleset.title}`;
  const carryOn = html`<p class="carry-on">
    <button class="primary" @click=${() => begin({ title: ruleset.title, record: text })}>
      ${icon('play')}${words.record.carryOn}
    </button>
  </p>`;
  entitle(title);
  draw(table(title, html`${result ? nothing : carryOn}<roadbook-replay .record=${text}></roadbook-replay>`));
};
