import { Declined } from '@roadbook/protocol';
import { Bots } from '../game/bots';
import type { Services } from '../services';
import type { Entry } from './entries';
import type { RoomLog } from './log';
import { scheduledAction, type ScheduledAction } from './scheduled-action';
import type { RoomState } from './state';

/** The node that made the last entry is left this long to make the next. */
const otherNodeMs = 1000;
const retryMs = 1000;

/** Runs one room's timer and bots, whether or not anyone is connected. */
export class Scheduler {
  private timer?: NodeJS.Timeout;
  /** The step that a bot is thinking about. */
  private thinking?: number;
  private stopped = false;
  private readonly bots: Bots;

  constructor(
    private readonly log: RoomLog,
    private readonly services: Services,
  ) {
    this.bots = new Bots(services, log.runner);
  }

  get isWaiting(): boolean {
    return this.timer !== undefined;
  }

  get next(): ScheduledAction | null {
    return scheduledAction(this.log.state, this.services.limits.botPauseMs);
  }

  schedule(notBefore = 0) {
    clearTimeout(this.timer);
    this.timer = undefined;
    const action = this.stopped ? null : this.next;
    if (!action) return;
    const wait = Math.max(
      action.due - Date.now() + (this.log.wroteLast ? 0 : otherNodeMs),
      notBefore,
      this.log.runner.budget.waitMs,
    );
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.carryOut(action).catch((error: unknown) => {
        if (!(error instanceof Declined)) this.services.report(error, this.log.room);
        this.schedule(retryMs);
      });
    }, wait);
  }

  stop() {
    this.stopped = true;
    this.schedule();
  }

  private async carryOut(scheduled: ScheduledAction) {
    const { log, services } = this;
    const { state } = log;
    if ('entry' in scheduled) {
      const entry = (scheduled.entry.type === 'away' && renewal(state, services.startedAt)) || scheduled.entry;
      return log.submit((now) => (now === state ? entry : null));
    }
    // Chat and comings and goings do not interrupt a bot.
    if (this.thinking === state.step) return;
    this.thinking = state.step;
    try {
      const { bot, player } = scheduled;
      const action = await this.bots.decide(state.rulebook, state.game!, bot);
      const isWanted = (now: RoomState) => now.step === state.step && 'bot' in (scheduledAction(now, 0) ?? {});
      await log.submit((now) => (isWanted(now) ? { type: 'acted', player, action, forSeat: true } : null));
    } finally {
      if (this.thinking === state.step) this.thinking = undefined;
    }
  }
}

/** Time that ran out while the server was off is given again, since nobody could move. */
const renewal = ({ deadline, timer }: RoomState, startedAt: number): Entry | null =>
  deadline! < startedAt ? { type: 'extended', deadline: Date.now() + timer! * 1000 } : null;
