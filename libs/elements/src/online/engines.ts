import type { Ruleset } from '@roadbook/ruleset';
import type { OnlineEngine } from './engine';
import { haulage } from './haulage';
import { race } from './race';

export const engineOf = ({ engine }: Ruleset) => ({ haulage, race })[engine] as OnlineEngine;
