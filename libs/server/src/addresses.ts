import type { IncomingMessage } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { TokenBucket } from './token-bucket';
import type { Limits } from './options';

const isLoopback = (host: string) => /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/.test(host);

/** Each trusted proxy adds one address on the right. Whatever stands further left, the client may have written. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 && headers['x-forwarded-for'] ? String(headers['x-forwarded-for']).split(',') : [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  const hop = hops[Math.max(0, hops.length - 1 - proxies)].trim();
  // Some proxies add the client's port.
  const address = hop.replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, '$1$2').replace(/^::ffff:/, '');
  return isIPv6(address) && !isLoopback(address) ? networkOf(address) : address;
}

/** One home has a whole /64 of IPv6. */
function networkOf(address: string): string {
  const [head, tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return String(groups.slice(0, 4).map((group) => parseInt(group, 16)));
}

/** Whether it comes straight from this machine: not through a proxy, nor from a page whose name points here. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const proxied = ['x-forwarded-for', 'forwarded', 'x-real-ip', 'via'].some((name) => name in headers);
  return !proxied && isLoopback(socket.remoteAddress ?? '') && isLoopback((headers.host ?? '').replace(/:\d+$/, ''));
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
