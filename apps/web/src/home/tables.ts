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

type NewGame = { title: string } & ({ rules: string | Ruleset; seats: Seat[] } | { record: string });

/** Games about to begin. Once one has, the element keeps it, and its name alone resumes it. */
const newGames = new Map<string, NewGame>();

export function begin(newGame: NewGame): void {
  const save = newSaveName();
  newGames.set(save, newGame);
  location.hash = addressOf('play', save);
}

const table = (title: string, element: unknown) =>
  html`<div class="table">
    <h1 class="visually-hidden">${title}</h1>
    ${element}
  </div>`;

function gameElement(save: string, newGame?: NewGame) {
  if (!newGame) return html`<roadbook-game save=${save}></roadbook-game>`;
  if ('record' in newGame) return html`<roadbook-game save=${save} .record=${newGame.record}></roadbook-game>`;
  const { rules, seats } = newGame;
  return html`<roadbook-game
    save=${save}
    rules=${typeof rules === 'string' ? rules : nothing}
    seats=${seats.map(({ bot }) => bot ?? 'human').join(', ')}
    .ruleset=${typeof rules === 'string' ? undefined : rules}
    .names=${seats.map(({ bot, name }) => (bot ? '' : name))}
  ></roadbook-game>`;
}

export const showGame: Screen = ({ draw, setTitle, query }, save) => {
  const saves = savedGames().filter(({ name }) => name === save);
  const chosen = saves.find(({ key }) => key === query.get('game'));
  if (chosen) {
    makeLatest(chosen);
    // After Play again, a reload must find the next game.
    history.replaceState(null, '', addressOf('play', save));
  }
  const kept = chosen ?? saves[0];
  const newGame = kept ? undefined : newGames.get(save);
  const title = kept ? (kept.game?.record.ruleset.title ?? words.games.unknown) : newGame?.title;
  if (!title) throw new InputError(words.notFound);
  setTitle(title);
  draw(table(title, gameElement(save, newGame)));
};

export const showRoom: Screen = ({ draw, setTitle }, room) => {
  setTitle(words.games.online);
  draw(table(words.games.online, html`<roadbook-game server=${socket} room=${room}></roadbook-game>`));
};

export const showRecord: Screen = async ({ draw, setTitle }) => {
  const text = handedOver('record');
  if (!text) throw new InputError(words.record.gone);
  const { ruleset, result } = (await import('@roadbook/runtime/record')).parseRecord(text);
  const title = `${words.record.heading}: ${ruleset.title}`;
  const carryOn = html`<p class="carry-on">
    <button class="primary" @click=${() => begin({ title: ruleset.title, record: text })}>
      ${icon('play')}${words.record.carryOn}
    </button>
  </p>`;
  setTitle(title);
  draw(table(title, html`${result ? nothing : carryOn}<roadbook-replay .record=${text}></roadbook-replay>`));
};
