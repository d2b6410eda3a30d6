import { Rulebook } from '@roadbook/runtime';
import { botWork } from '@roadbook/workers/bots';
import { serveJobs } from '@roadbook/workers/browser';
import type { Rules } from './thinker';

serveJobs(botWork(({ ruleset, module }: Rules) => Rulebook.open(ruleset, module)));
