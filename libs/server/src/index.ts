import type { Server } from 'node:http';
import { Catalogue } from './catalogue';
import { Door, originOf } from './door';
import { Lobby } from './lobby';
import { limitsOf, type ServerOptions } from './options';
import { Rooms } from './rooms';
import { Services } from './services';
import { openStorage } from './storage';

export type { Limits, ServerOptions } from './options';

export interface GameServer {
  /** Whether the database answers, and the server is not closing. */
  healthy(): Promise<boolean>;
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
  /** Answers what has been asked, closes its sockets and the database, and leaves the HTTP server running. */
  close(): Promise<void>;
}

/** Serves rooms on a socket of that server. Rejects if an option, a rule file or the database is at fault. */
export async function attach(server: Server, options: ServerOptions = {}): Promise<GameServer> {
  const limits = limitsOf(options.limits);
  const origins = options.origins?.map(originOf);
  const catalogue = new Catalogue(limits.compileMs);
  let opened;
  try {
    for (const file of options.rules ?? []) await catalogue.offer(file);
    opened = await openStorage(options.database ?? 'roadbook.db');
  } catch (error) {
    await catalogue.close();
    throw error;
  }
  const services = new Services(opened.storage, limits, options.log);
  const rooms = new Rooms(services, opened.cluster);
  await rooms.start();
  const door = new Door(server, { ...options, origins }, services, new Lobby(services, catalogue, options), rooms);
  services.log.info('started');

  let closing: Promise<void> | undefined;
  const close = async () => {
    await Promise.all([door.close(), catalogue.close()]);
    await rooms.close();
    await services.close();
    services.log.info('stopped');
  };
  const answers = () => services.stored(services.storage.ping()).then(() => true);
  return {
    healthy: async () => !closing && answers().catch(() => false),
    metrics: () => services.metrics.registry.metrics(),
    close: () => (closing ??= close()),
  };
}
