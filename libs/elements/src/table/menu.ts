import { html, nothing } from 'lit';
import { button } from '../base/controls';
import type { TableFrame } from './frame';
import { paces, type Pace } from './pace';
import { prefer, preferences } from './preferences';
import { menuWords } from './words/menu';

/** Whether the game on the table may go: it has not begun, it is over, or the player says so. */
const mayReplace = async ({ scene: { view }, language, confirm }: TableFrame, yes: string) =>
  !view.round || view.result || confirm((await menuWords.in(language)).abandon, yes);

function openRecord(frame: TableFrame, yes: string): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  input.onchange = () =>
    frame.attempt(async () => {
      if (await mayReplace(frame, yes)) await frame.session!.open!(input.files![0]);
    });
  input.click();
}

export async function openMenu(frame: TableFrame): Promise<void> {
  const [dialogs, say] = await Promise.all([frame.loadDialogs(), menuWords.in(frame.language)]);
  const session = frame.session!;
  const item = (offered: unknown, label: string, task: () => unknown) =>
    offered ? button({ label, press: () => dialogs.close().then(() => frame.attempt(task)) }) : nothing;
  const again = async () => (await mayReplace(frame, frame.words.newGame)) && session.again!();
  const setTips = ({ target }: Event) => {
    prefer({ tips: (target as HTMLInputElement).checked, seenTips: [] });
    frame.redraw();
  };
  const setPace = ({ target }: Event) => frame.paceSetting.choose((target as HTMLSelectElement).value as Pace);

  const { words } = frame;
  const body = () => html`
    ${item(session.again, words.newGame, again)} ${item(session.record, words.saveRecord, frame.saveRecord)}
    ${item(session.open, `${say.openRecord}…`, () => openRecord(frame, say.openRecord))}
    ${item(session.savedGames, `${words.savedGames}…`, async () => dialogs.open(await session.savedGames!(dialogs.close)))}
    <label class="row">
      ${say.pace}
      <select @change=${setPace}>
        ${(Object.keys(paces) as Pace[]).map(
          (pace) =>
            html`<option value=${pace} ?selected=${pace === frame.paceSetting.name}>${say.paces[pace]}</option>`,
        )}
      </select>
    </label>
    ${
      session.act && frame.element.tips !== 'off'
        ? html`<label class="row">
            ${say.showTips} <input type="checkbox" ?checked=${preferences().tips} @change=${setTips} />
          </label>`
        : nothing
    }
  `;
  await dialogs.open({ title: frame.scene.rulebook.ruleset.title, body });
}
