import { mayAnswerAhead } from '@roadbook/protocol';
import { nothing } from 'lit';
import { engineOf } from './engines';
import type { OnlineSession } from './session';

/** Lets a player say now what they would answer when asked, so that nobody waits for them. */
export function answerAhead(session: OnlineSession) {
  const { client, words, host } = session;
  const { view } = session.scene!;
  const { you, ahead, phase } = client.info!;
  if (!you || phase !== 'playing' || session.ownSeat?.away || !mayAnswerAhead(view, you)) return nothing;
  const answer = (upTo: number | null) => session.attempt(client.answerAhead(upTo));
  const { ruleset } = session.scene!.rulebook;
  return engineOf(ruleset).aheadControl({ ruleset, view, words, language: host.language, ahead, answer });
}
