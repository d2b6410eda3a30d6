import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { saveRecordFile } from '../base/save-file';
import { narrated } from './narration';
import type { OnlineSession } from './session';

/** The result and the record of the game before this one. */
export function lastGame(session: OnlineSession) {
  const { client, words, host } = session;
  const { record, last, phase } = client.info!;
  if (!record || phase === 'over') return nothing;
  const press = () => session.attempt(client.request('record', {}).then(({ record }) => saveRecordFile(record)));
  const nameOf = (player: number) => {
    const { name, bot } = last!.players[player - 1];
    return name || host.words[bot ? 'bot' : 'player'](player);
  };
  const result = last?.result;
  // Under other rules, a score may have another unit.
  const scores = last?.rules === client.rules!.hash ? result?.seats : undefined;
  return html`<h3>${words.lastGame}</h3>
    ${
      result &&
      narrated(
        session,
        (narrator) =>
          html`<p><b>${narrator.result(result, nameOf)}</b></p>
            <p class="muted">
              ${scores?.map(({ player, score }) => `${nameOf(player)}: ${narrator.score(score)}`).join(' · ')}
            </p>`,
      )
    }
    ${button({ label: words.lastRecord, press })}`;
}
