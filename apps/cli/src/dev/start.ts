import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { isShipped } from '@roadbook/shipped';
import type { Overrides } from '../flags';
import { startSite } from '../site';
import { accessTo } from './access';
import { GameFiles } from './game-files';
import { devRoutes, mayEnterRooms } from './routes';

export async function startDev(rules: string, { port, set }: { port?: number; set?: Overrides }): Promise<void> {
  const files = isShipped(rules) ? undefined : new GameFiles(rules);
  const access = accessTo(files ? join(files.folder, files.main) : 'shipped games');
  // The server is offered no game: the studio sends the text as it stands when it opens a room.
  const routes = devRoutes(access, files, set);
  const admits = (request: IncomingMessage) => !files || mayEnterRooms(request, access);
  const listen = (port: number) =>
    startSite({ host: '127.0.0.1', port, database: ':memory:', log: false, routes, admits });
  const site = await (port === undefined ? listen(access.port).catch(() => listen(0)) : listen(port));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void site.close());
  // The part after # never reaches a log or another site.
  console.log(`${site.url}/studio.html#${files ? `dev=${access.token}` : `from=${rules}`}`);
  const shipped = `${rules} is a shipped game, so your variant of it is kept in the browser. For a file, run: roadbook new NAME --from ${rules}`;
  console.error(
    `Open that link in your browser. ${files ? `Edits there are saved to ${rules}.` : shipped}\nCtrl-C stops the studio.`,
  );
}
