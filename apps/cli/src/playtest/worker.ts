import { thisThread } from '@roadbook/playtest';
import { serveJobs } from '@roadbook/workers/node';

serveJobs(thisThread().run);
