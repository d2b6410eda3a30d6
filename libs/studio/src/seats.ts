import type { Ruleset } from '@roadbook/ruleset';
import { bots } from '@roadbook/runtime';
import { siteStorage } from '@roadbook/shell';
import { nothing } from 'lit';
import { choice, playerCounts } from './dialog';
import { words } from './words';

const opponents = [...bots, 'human' as const];
const stored = (key: string) => siteStorage.read(`studio.${key}`);

/** Who sits at a table: a person, and others of one sort. The browser keeps the last choice. */
export class Seats {
  private readonly counts: number[];
  private players: number;
  private others = opponents.find((seat) => seat === stored('others')) ?? 'greedy';

  constructor(private readonly ruleset: Ruleset) {
    const counts = (this.counts = playerCounts(ruleset.settings.players));
    this.players =
      counts.find((count) => String(count) === stored('players')) ?? Math.min(Math.max(2, counts[0]), counts.at(-1)!);
  }

  /** As `<roadbook-game>` takes them. */
  get attribute(): string {
    return ['human', ...new Array<string>(this.players - 1).fill(this.others)].join(', ');
  }

  controls(redraw: () => void) {
    const keep = (key: string, value: string | number) => (siteStorage.write(`studio.${key}`, String(value)), redraw());
    return [
      choice(words.players, this.counts, this.players, (count) => keep('players', (this.players = count))),
      this.players > 1
        ? choice(
            this.ruleset.settings.teams === 1 ? words.with : words.against,
            opponents,
            this.others,
            (seat) => keep('others', (this.others = seat)),
            (seat) => words.levels[seat],
          )
        : nothing,
    ];
  }
}
