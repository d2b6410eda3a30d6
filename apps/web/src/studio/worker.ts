import { thisThread } from '@roadbook/playtest';
import { serveJobs } from '@roadbook/workers/browser';

serveJobs(thisThread().run);
