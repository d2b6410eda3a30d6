import { InputError } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { saveFile } from '../base/save-file';
import type { SessionHost } from '../session/session';
import { allAgree } from '../table/save-record';
import { tableWords } from '../table/words';
import { deleteSave, listSaves, type Save } from './saved';
import type { Saver } from './saver';
import { savedWords } from './words';

/** The other games that were saved under a table's name, to open, download or delete. */
export async function savedGamesDialog(
  host: SessionHost,
  saver: Saver,
  resume: (save: Save) => Promise<void>,
  close: () => Promise<void>,
) {
  const { words, language } = host;
  const say = await savedWords.in(language);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const others = () => listSaves((name) => name === saver.name).filter(({ key }) => key !== saver.key);
  let saves = others();
  let refusal: { key: string; message: string } | undefined;

  async function open(save: Save) {
    try {
      await resume(save);
      await close();
    } catch (error) {
      if (!(error instanceof InputError)) return host.fail(error);
      refusal = { key: save.key, message: error.message };
      host.changed();
    }
  }

  async function remove(save: Save) {
    if (await host.confirm(say.sure(save.game?.record.ruleset.title ?? say.unknown), say.remove)) deleteSave(save);
    saves = others();
  }

  function row(save: Save) {
    const { game, text, newer, key } = save;
    const fault = game ? key === refusal?.key && refusal.message : newer ? say.newerSave : say.damagedSave;
    const title = game?.record.ruleset.title ?? say.unknown;
    const names = game?.record.players.map(({ name, bot }, i) => {
      const kind = bot ? 'bot' : 'player';
      return name === tableWords.en[kind](i + 1) ? words[kind](i + 1) : name;
    });
    const file = new Blob([game ? JSON.stringify(game.record) : text], { type: 'application/json' });
    const people = names?.filter((_, i) => !game!.record.players[i].bot) ?? [];
    const exposed = people.length > 1 && !game!.record.result ? people : [];
    const download = async () => (await allAgree(exposed, host)) && saveFile(`${title}.json`, file);
    // A running game's table hands its record out, and says so in the log, unless the game cannot be opened.
    const mayDownload = fault || game?.record.result;
    return html`<div class="stack" role="group" aria-label=${title}>
      <h3>${title}</h3>
      ${game && html`<p class="muted">${game.record.result ? words.gameOver : words.round(game.round)} · ${dates.format(game.saved)}<br />${names!.join(', ')}</p>`}
      ${fault ? html`<p role="status">${fault}</p>` : nothing}
      <div class="row">
        ${fault ? nothing : button({ label: say.open, kind: 'primary', press: () => open(save) })}
        ${mayDownload ? button({ label: say.download, press: download }) : nothing}
        ${button({ label: say.remove, press: () => remove(save) })}
      </div>
    </div>`;
  }

  const body = () =>
    html`${saves.length ? saves.map(row) : html`<p>${say.none}</p>`}
      <p class="muted">${say.mayBeCleared}</p>`;
  return { title: words.savedGames, body };
}
