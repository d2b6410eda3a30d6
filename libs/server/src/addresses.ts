import type { IncomingMessage } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Allowance } from './allowance';
import type { Limits } from './options';

const isLoopback = (host: string) => /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/.test(host);

/** Each trusted proxy adds one address on the right. Whatever stands further left, the client may have written. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 && headers['x-forwarded-for'] ? String(headers['x-forwarded-for']).split(',') : [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  const address = hops[Math.max(0, hops.length - 1 - proxies)].trim().replace(/^::ffff:/, '');
  return isIPv6(address) && !isLoopback(address) ? networkOf(address) : address;
}

/** One home has a whole /64 of IPv6. */
function networkOf(address: string): string {
  const [head, tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return String(groups.slice(0, 4).map((group) => parseInt(group, 16)));
}

/** Where friends can reach a server that its host has opened as `localhost`. */
export function lanAddress({ headers, socket }: IncomingMessage, listening: AddressInfo | string | null) {
  const own = isLoopback(socket.remoteAddress ?? '') && isLoopback((headers.host ?? '').replace(/:\d+$/, ''));
  const everywhere = typeof listening === 'object' && ['0.0.0.0', '::'].includes(listening?.address ?? '');
  if (!own || !everywhere || headers['x-forwarded-for']) return undefined;
  if (headers.origin && !headers.origin.endsWith(`//${headers.host}`)) return undefined;
  const faces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = faces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  return outward.find((address) => address.startsWith('192.168.')) ?? outward[0];
}

/** What one address has open, and may still do. */
export interface Account {
  connections: number;
  arrivals: Allowance;
  rooms: Allowance;
}

export class Accounts {
  private readonly accounts = new Map<string, Account>();

  constructor(private readonly limits: Limits) {}

  /** Loopback has none: it is the host, or a proxy that speaks for everyone. */
  of(address: string): Account | undefined {
    if (isLoopback(address)) return undefined;
    const { connectionsPerAddress, roomsPerHour } = this.limits;
    const account = this.accounts.get(address) ?? {
      connections: 0,
      arrivals: new Allowance(connectionsPerAddress / 20, connectionsPerAddress * 2),
      rooms: new Allowance(roomsPerHour / 3600, roomsPerHour),
    };
    this.accounts.set(address, account);
    return account;
  }

  forgetIdle() {
    for (const [address, { connections, arrivals, rooms }] of this.accounts) {
      if (connections === 0 && arrivals.isFull && rooms.isFull) this.accounts.delete(address);
    }
  }
}
