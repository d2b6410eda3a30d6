import { Guest } from '@roadbook/testing/guest';
import { inTransaction, Relay } from '@roadbook/testing/relay';
import { limitFlags, serve } from '@roadbook/testing/serving';
import { audit, type Audit } from './audit';

export const faults = ['is killed', 'goes silent'] as const;

export interface LossReport extends Audit {
  /** The questions that people answered in another's turn. */
  outOfTurn: number;
  /** From the loss until the other node stored an entry in that room, and until the lost node's player was back. */
  roomWaitedMs: number;
  playerWaitedMs: number;
}

const rules = `variant "Collection" of "auf-achse"
  settings { round_limit: 6; starting_money: 100000 }
  rule "Tip jar" on turn { for each rival { may pay 100 { for me { gain 100 } } } }`;

const isAskedOutOfTurn = ({ view }: Guest) => view.prompt && view.actions.length > 0 && view.active !== view.viewer;

/**
 * Ann and Bob play on two nodes, and Bob's is lost as it stores his answer to a question in another's turn. A killed
 * node has committed the answer and not said so. A silent one holds its locks, and wakes up later in the game.
 */
export async function playThroughLoss(database: string, fault: (typeof faults)[number]): Promise<LossReport> {
  const network = await Relay.to(database);
  const limits = limitFlags({ compileMs: 120_000, workMsPerMinute: 1e9, botPauseMs: 0, messagesPerSecond: 100_000 });
  const [survivor, doomed] = await Promise.all(
    [database, network.url].map((url) => serve(['--database', url, ...limits])),
  );
  const balancer = await Relay.to(doomed.url);
  const guests = [survivor, balancer].map(({ url }) => new Guest(`${url}/play`, 'random'));
  const [ann, bob] = guests;
  const report = { confirmed: 0, lost: 0, extra: 0, astray: 0, outOfTurn: 0, roomWaitedMs: 0, playerWaitedMs: 0 };

  async function loseNode() {
    const { afterCommit, beforeCommit } = inTransaction('insert into roadbook_log');
    await network.silenceAfter(fault === 'is killed' ? afterCommit : beforeCommit);
    const [since, { step }] = [performance.now(), bob.game];
    void doomed.stop(fault === 'is killed' ? 'SIGKILL' : 'SIGSTOP');
    balancer.target = Number(new URL(survivor.url).port);
    await ann.client.say('Are you there?');
    report.roomWaitedMs = Math.round(performance.now() - since);
    await bob.until(({ game }) => game.step > step);
    report.playerWaitedMs = Math.round(performance.now() - since);
    network.resume();
    void doomed.stop('SIGCONT');
  }

  async function bobPlays() {
    await bob.play(() => bob.view.round > 1 && isAskedOutOfTurn(bob));
    await Promise.all([loseNode(), bob.play()]);
  }

  try {
    await ann.enter('room', { create: async () => ({ rules: { text: rules }, seats: [null, null, 'random'] }) });
    await bob.enter('room');
    for (const guest of guests) await guest.client.join('');
    await ann.client.request('start', {});
    await Promise.all([ann.play(), bobPlays()]);
    await audit(guests, report);
    const answers = guests
      .flatMap(({ confirmed }) => confirmed)
      .filter(({ action }) => /^(accept|decline)$/.test(action));
    return { ...report, outOfTurn: answers.length };
  } finally {
    for (const part of [...guests, network, balancer]) part.close();
    await Promise.all([survivor.stop(), doomed.stop('SIGKILL')]);
  }
}
