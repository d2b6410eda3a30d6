import type { Server } from 'node:http';
import { Catalogue } from './catalogue';
import { Expiry } from './expiry';
import { Lobby } from './lobby';
import { limitsOf, type ServerOptions } from './options';
import { Rooms } from './rooms';
import { Services } from './services';
import { originOf, SocketAcceptor } from './socket-acceptor';
import { openStorage } from './storage';

export { isLocal } from './addresses';
export { backUp } from './storage';
export type { Limits, ServerOptions } from './options';

export interface GameServer {
  /** Whether the database can be read and written, and the server is not closing. */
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
  const services = new Services(opened.storage, limits, options.log, options.seed);
  const rooms = new Rooms(services, opened.cluster);
  const expiry = new Expiry(services, rooms);
  await expiry.sweep();
  await rooms.start();
  const acceptor = new SocketAcceptor(
    server,
    { ...options, origins },
    services,
    new Lobby(services, catalogue, options),
    rooms,
  );
  services.log.info('started');

  let closing: Promise<void> | undefined;
  const close = async () => {
    services.closing.abort();
    await Promise.all([acceptor.close(), catalogue.close(), expiry.stop()]);
    await rooms.close();
    await services.close();
    services.log.info('stopped');
  };
  const answers = () => services.stored(services.storage.health.check()).then(() => true);
  return {
    healthy: async () => !closing && answers().catch(() => false),
    metrics: () => services.metrics.registry.metrics(),
    close: () => (closing ??= close()),
  };
}
