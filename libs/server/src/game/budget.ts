import { setTimeout } from 'node:timers/promises';
import { Declined } from '@roadbook/protocol';
import type { Limits } from '../options';
import { TokenBucket } from '../token-bucket';

/** What a job may take on the main thread for free, and the allowance for all beyond that, in milliseconds. */
const freeMs = 2;
const excess = { perSecond: 2, burst: 200 };

/** A share of this node. Work is charged once it is done, and a debt is waited off before the next. */
export class Budget {
  private readonly work: TokenBucket;
  private readonly sent: TokenBucket;
  private readonly mainThread = new TokenBucket(excess.perSecond, excess.burst);

  constructor(
    { workMsPerMinute, sentBytesPerMinute }: Limits,
    readonly closing: AbortSignal,
  ) {
    this.work = new TokenBucket(workMsPerMinute / 60, workMsPerMinute);
    this.sent = new TokenBucket(sentBytesPerMinute / 60, sentBytesPerMinute);
  }

  /** The part of it that is left: 1 for all, and below 0 in debt. */
  get left(): number {
    return Math.min(this.work.level, this.sent.level);
  }

  get waitMs(): number {
    return Math.max(this.work.debtMs, this.sent.debtMs);
  }

  get mayUseMainThread(): boolean {
    return this.mainThread.debtMs === 0;
  }

  async wait() {
    for (let ms; (ms = this.waitMs) > 0;) {
      await setTimeout(Math.min(ms, 60_000), undefined, { signal: this.closing }).catch(() => {
        throw new Declined('busy');
      });
    }
  }

  chargeWorker(ms: number) {
    this.work.charge(ms);
  }

  chargeMainThread(ms: number) {
    if (ms > freeMs) this.mainThread.charge(ms - freeMs);
    this.work.charge(ms);
  }

  chargeSent(bytes: number) {
    this.sent.charge(bytes);
  }
}
