import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** In a registry of their own, so that they cannot collide with those of a site that we are attached to. */
export class Metrics {
  readonly registry = new Registry();
  readonly actions = this.counter('actions', "Actions stored, bots' included.");
  readonly refusals = this.counter('refusals', 'Requests refused.', ['code']);
  readonly dropped = this.counter('dropped', 'Connections turned away or closed by a guard.', ['reason']);
  readonly storageErrors = this.counter('storage_errors', 'Reads and writes that failed.');
  readonly confirmed = new Histogram({
    name: 'roadbook_action_seconds',
    help: "From an action's arrival to its confirmation.",
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  constructor() {
    this.gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
    this.gauge('process_cpu_seconds_total', 'User and system time, of all threads.', () => {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1e6;
    });
  }

  gauge(name: string, help: string, read: () => number) {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  private counter(name: string, help: string, labelNames: string[] = []) {
    return new Counter({ name: `roadbook_${name}_total`, help, labelNames, registers: [this.registry] });
  }
}
