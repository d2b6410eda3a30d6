import { playersFor, type Formatter } from '@roadbook/playtest';
import type { Ruleset } from '@roadbook/ruleset';
import { bots, type Bot } from '@roadbook/runtime';
import { choice, playerCounts } from '../dialog';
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
        (bot) => (this.bot = bot),
        (bot) => words.levels[bot],
      ),
      choice(
        say.against,
        Object.keys(rivals) as Rival[],
        this.against,
        (against) => (this.against = against),
        (rival) => say.rivals[rival],
      ),
    ];
  }
}
