import { toDom, type SvgNode } from '@roadbook/art';
import type { EngineName, Ruleset, RulesetOf } from '@roadbook/ruleset';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';

const scenes: { [E in EngineName]: (ruleset: RulesetOf<E>) => Promise<SvgNode> } = {
  haulage: async (ruleset) => (await import('./haulage')).haulageScene(ruleset),
  race: async (ruleset) => (await import('./race')).raceScene(ruleset),
};

const sceneOf = <E extends EngineName>(ruleset: RulesetOf<E> & { engine: E }) => scenes[ruleset.engine as E](ruleset);

/** A picture of a game in play, drawn from its own board and cards. */
export const scene = (ruleset: Ruleset) =>
  html`<div class="scene">${guard([ruleset], () => until(sceneOf(ruleset).then((picture) => toDom(picture))))}</div>`;
