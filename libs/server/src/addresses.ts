import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { TokenBucket } from './token-bucket';
import type { Limits } from './options';

/** Of an address that may have a port, as it has in `Host` and from some proxies. */
function ipIn(host: string) {
  const bare = ipaddr.isValid(host) ? host : (URL.parse(`http://${host}`)?.hostname.replace(/[[\]]/g, '') ?? '');
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

const isLoopback = (host: string) =>
  /^localhost(:\d+)?$/.test(host) || ['loopback', 'unspecified'].includes(ipIn(host)?.range() ?? '');

/** Each trusted proxy adds one address on the right. Whatever stands further left, the client may have written. */
export function addressOf(request: IncomingMessage, proxies: number): string {
  const hop = proxyaddr(request, (_, i) => i < proxies) ?? '';
  const ip = ipIn(hop);
  // One home has a whole /64 of IPv6.
  return ip?.kind() === 'ipv6' && !isLoopback(hop)
    ? `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64`
    : `${ip ?? hop}`;
}

/** Whether it comes straight from this machine: not through a proxy, nor from a page whose name points here. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const proxied = ['x-forwarded-for', 'forwarded', 'x-real-ip', 'via'].some((name) => name in headers);
  return !proxied && isLoopback(socket.remoteAddress ?? '') && isLoopback(headers.host ?? '');
}

/** Where friends can reach a server that its host has opened as `localhost`. */
export function lanAddress(request: IncomingMessage, listening: AddressInfo | string | null) {
  const { headers } = request;
  const everywhere = typeof listening === 'object' && ['0.0.0.0', '::'].includes(listening?.address ?? '');
  if (!isLocal(request) || !everywhere) return undefined;
  if (headers.origin && !headers.origin.endsWith(`//${headers.host}`)) return undefined;
  const faces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = faces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  return outward.find((address) => address.startsWith('192.168.')) ?? outward[0];
}

/** What one address has open, and may still do. */
export interface Quota {
  connections: number;
  arrivals: TokenBucket;
  rooms: TokenBucket;
}

export class Quotas {
  private readonly quotas = new Map<string, Quota>();

  constructor(private readonly limits: Limits) {}

  /** Loopback has none: it is the host, or a proxy that speaks for everyone. */
  of(address: string): Quota | undefined {
    if (isLoopback(address)) return undefined;
    const { connectionsPerAddress, roomsPerHour } = this.limits;
    const quota = this.quotas.get(address) ?? {
      connections: 0,
      arrivals: new TokenBucket(connectionsPerAddress / 20, connectionsPerAddress * 2),
      rooms: new TokenBucket(roomsPerHour / 3600, roomsPerHour),
    };
    this.quotas.set(address, quota);
    return quota;
  }

  forgetIdle() {
    for (const [address, { connections, arrivals, rooms }] of this.quotas) {
      if (connections === 0 && arrivals.isFull && rooms.isFull) this.quotas.delete(address);
    }
  }
}

/** What is known of a client before it has said anything. */
export interface Peer {
  quota?: Quota;
  /** The site whose page it is. A program has none. */
  origin?: string;
  lan?: string;
}
