import type { Ruleset } from '@roadbook/ruleset';
import { html } from 'lit';
import { showDialog } from './dialog';
import { Seats } from './seats';

/** A table for the game. It resumes the latest game with these rules and seats, and keeps the others in its menu. */
export function play(ruleset: Ruleset): void {
  const seats = new Seats(ruleset);
  const game = () => html`<roadbook-game .ruleset=${ruleset} seats=${seats.attribute} save="studio"></roadbook-game>`;
  showDialog(ruleset.title, game, { full: true, bar: ({ redraw }) => seats.controls(redraw) });
}
