import { randomBytes } from 'node:crypto';
import { isShipped } from '@roadbook/shipped';
import type { Overrides } from '../flags';
import { startSite } from '../site';
import { GameFiles } from './game-files';
import { devRoutes } from './routes';

export async function startDev(rules: string, { port, set }: { port: number; set?: Overrides }): Promise<void> {
  const files = isShipped(rules) ? undefined : new GameFiles(rules);
  const token = randomBytes(18).toString('base64url');
  const site = await startSite({
    host: '127.0.0.1',
    port,
    database: ':memory:',
    rules: files ? [rules] : [],
    origins: [],
    log: false,
    routes: devRoutes(token, files, set),
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void site.close());
  // The part after # never reaches a log or another site.
  console.log(`${site.url}/studio.html#${files ? `dev=${token}` : `from=${rules}`}`);
  const shipped = `${rules} is a shipped game, so your variant of it is kept in the browser. For a file, run: roadbook new NAME --from ${rules}`;
  console.error(
    `Open that link in your browser. ${files ? `Edits there are saved to ${rules}.` : shipped}\nCtrl-C stops the studio.`,
  );
}
