import { playersFor, type Formatter } from '@roadbook/playtest';
import type { Ruleset } from '@roadbook/ruleset';
import { bots, type Bot } from '@roadbook/runtime';
import { nothing } from 'lit';
import { choice, playerCounts } from '../dialog';
import { checkbox } from '../fields';
import { words } from '../words';

const say = words.playtest;

type Rival = keyof typeof say.rivals;

/** The games that a playtest can be compared with. */
export type Rivals = Partial<Record<Rival, Ruleset>>;

/** What the designer has chosen for the next playtest. */
export class PlaytestForm {
  games = 1000;
  bot: Bot = 'greedy';
  against: Rival = 'nothing';
  private players = 4;
  private strategies = false;

  constructor(private readonly changed: () => void) {}

  get triesStrategies(): boolean {
    return this.strategies && this.hasStrategies;
  }

  /** Only greedy bots keep a habit, and a comparison shows none. */
  private get hasStrategies(): boolean {
    return this.bot === 'greedy' && this.against === 'nothing';
  }

  playersIn({ settings: { players } }: Ruleset): number {
    return playerCounts(players).includes(this.players) ? this.players : playersFor(players);
  }

  view(ruleset: Ruleset, rivals: Rivals, formatter: Formatter): unknown {
    return [
      choice(say.games, [100, 1000, 10_000, 100_000], this.games, (games) => (this.games = games), formatter.number),
      choice(
        words.players,
        playerCounts(ruleset.settings.players),
        this.playersIn(ruleset),
        (players) => (this.players = players),
      ),
      choice(
        words.bots,
        bots,
        this.bot,
        (bot) => ((this.bot = bot), this.changed()),
        (bot) => words.levels[bot],
      ),
      choice(
        say.against,
        Object.keys(rivals) as Rival[],
        this.against,
        (against) => ((this.against = against), this.changed()),
        (rival) => say.rivals[rival],
      ),
      this.hasStrategies ? checkbox(say.strategies, this.strategies, (on) => void (this.strategies = on)) : nothing,
    ];
  }
}
