import { Rulebook } from '@roadbook/runtime';
import { serveJobs } from '@roadbook/workers/browser';
import { work, type Job } from './thinker-jobs';

let rulebook: Promise<Rulebook> | undefined;

serveJobs(async (job: Job) => work(await (rulebook ??= Rulebook.open(job.ruleset, job.module)), job));
