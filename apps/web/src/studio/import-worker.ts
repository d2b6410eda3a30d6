import { importer } from '@roadbook/studio/importer';
import { serveJobs } from '@roadbook/workers/browser';

serveJobs(importer());
