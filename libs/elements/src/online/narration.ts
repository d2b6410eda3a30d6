import { narratorFor, type Narrator } from '@roadbook/words/narrator';
import { until } from 'lit/directives/until.js';
import type { OnlineSession } from './session';

/** Renders what needs the game's own words, which load on use. */
export const narrated = ({ ruleset, host }: OnlineSession, render: (narrator: Narrator) => unknown) =>
  until(narratorFor(ruleset!, host.language).then(render));
