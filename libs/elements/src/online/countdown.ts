/** Calls back as each second before a deadline passes. */
export class Countdown {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly tick: () => void) {}

  /** With no deadline, stops. */
  to(deadline?: number | null) {
    clearTimeout(this.timer);
    const left = deadline ? deadline - Date.now() : 0;
    if (left > 0) this.timer = setTimeout(this.tick, (left % 1000) + 1);
  }
}
