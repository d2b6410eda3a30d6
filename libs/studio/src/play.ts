import type { Ruleset } from '@roadbook/ruleset';
import { bots } from '@roadbook/runtime';
import { siteStorage } from '@roadbook/shell';
import { html, nothing } from 'lit';
import { choice, playerCounts, showDialog, type Dialog } from './dialog';
import { words } from './words';

const opponents = [...bots, 'human' as const];

/** A table for the game. It resumes the latest game with these rules and seats, and keeps the others in its menu. */
export function play(ruleset: Ruleset): void {
  const counts = playerCounts(ruleset.settings.players);
  const stored = (key: string) => siteStorage.read(`studio.${key}`);
  let players =
    counts.find((count) => String(count) === stored('players')) ?? Math.min(Math.max(2, counts[0]), counts.at(-1)!);
  let others = opponents.find((seat) => seat === stored('others')) ?? 'greedy';
  const seats = () => ['human', ...new Array<string>(players - 1).fill(others)].join(', ');
  function bar({ redraw }: Dialog) {
    const keep = (key: string, value: string | number) => (siteStorage.write(`studio.${key}`, String(value)), redraw());
    return [
      choice(words.players, counts, players, (count) => keep('players', (players = count))),
      players > 1
        ? choice(
            ruleset.settings.teams === 1 ? words.with : words.against,
            opponents,
            others,
            (seat) => keep('others', (others = seat)),
            (seat) => words.levels[seat],
          )
        : nothing,
    ];
  }
  const game = () => html`<roadbook-game .ruleset=${ruleset} seats=${seats()} save="studio"></roadbook-game>`;
  showDialog(ruleset.title, game, { full: true, bar });
}
