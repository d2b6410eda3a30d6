import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server as TlsServer } from 'node:tls';

/**
 * Serves a request as if it had offered no upgrade, as HTTP allows. Node hands every such offer, `h2c` included, to the
 * `upgrade` listeners and lets go of the socket, so the request goes back into the socket without that header.
 */
export function declineUpgrade(server: Server, request: IncomingMessage, stream: Duplex, head: Buffer) {
  const { method, url, httpVersion, rawHeaders } = request;
  const lines = rawHeaders.flatMap((name, i) =>
    i % 2 || /^upgrade$/i.test(name) ? [] : `${name}: ${rawHeaders[i + 1]}`,
  );
  const text = [`${method} ${url} HTTP/${httpVersion}`, ...lines, '', ''].join('\r\n');
  stream.unshift(Buffer.concat([Buffer.from(text, 'latin1'), head]));
  server.emit(server instanceof TlsServer ? 'secureConnection' : 'connection', stream);
}
