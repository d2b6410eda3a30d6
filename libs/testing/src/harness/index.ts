import type { EngineName } from '@roadbook/ruleset';
import type { Auditor } from './auditor';
import { haulageAuditor } from './haulage';
import { raceAuditor } from './race';

export const auditors: { [E in EngineName]: Auditor<E> } = { haulage: haulageAuditor, race: raceAuditor };
