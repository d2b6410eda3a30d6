import { parseRuleset } from '@roadbook/ruleset/schema';
import { Rulebook } from '@roadbook/runtime';
import { botWork } from '@roadbook/workers/bots';
import { serveJobs } from '@roadbook/workers/node';

serveJobs(botWork((json: string) => Rulebook.open(parseRuleset(JSON.parse(json)))));
