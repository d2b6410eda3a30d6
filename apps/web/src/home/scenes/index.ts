import { toDom } from '@roadbook/art';
import type { Ruleset } from '@roadbook/ruleset';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';

const sceneOf = async (ruleset: Ruleset) =>
  ruleset.engine === 'haulage'
    ? (await import('./haulage')).haulageScene(ruleset)
    : (await import('./race')).raceScene(ruleset);

/** A picture of a game in play, drawn from its own board and cards. */
export const scene = (ruleset: Ruleset) =>
  html`<div class="scene">${guard([ruleset], () => until(sceneOf(ruleset).then((picture) => toDom(picture))))}</div>`;
