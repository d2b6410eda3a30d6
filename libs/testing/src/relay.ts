import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

interface Link {
  ends: Socket[];
  /** All that the client has sent, a character for each byte. */
  sent: string;
  /** While the link is silent, what it will do when it is back. */
  held?: (() => void)[];
}

/** The same URL at another port. */
export const atPort = (url: string, port: number) => url.replace(/:\d+(?=\/|$)/, `:${port}`);

/** Passes TCP on to a port on loopback. It can go silent as a vanished host does: nothing passes, and nothing closes. */
export class Relay {
  private readonly server = createServer({ noDelay: true }, (socket) => this.accept(socket));
  private readonly links = new Set<Link>();
  private silent = false;
  private trap?: { pattern: RegExp; from: Map<Link, number>; sprung(): void };
  /** The URL that it was started for, through the relay. */
  url = '';

  /** `target` is the port for new connections. */
  private constructor(public target: number) {}

  static async to(url: string): Promise<Relay> {
    const relay = new Relay(Number(new URL(url).port));
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.url = atPort(url, (relay.server.address() as AddressInfo).port);
    return relay;
  }

  /** Everything, or only the connections on which that text has been sent. */
  silence(having = '') {
    this.silent ||= !having;
    for (const link of this.links) if (link.sent.includes(having)) link.held ??= [];
  }

  /** Goes silent at the end of the next thing sent that matches. */
  silenceAfter(pattern: RegExp): Promise<void> {
    const from = new Map(Array.from(this.links, (link) => [link, link.sent.length]));
    return new Promise((sprung) => (this.trap = { pattern, from, sprung }));
  }

  resume() {
    this.silent = false;
    for (const link of this.links) {
      const { held = [] } = link;
      link.held = undefined;
      for (const step of held) step();
    }
  }

  close() {
    this.server.close();
    for (const { ends } of this.links) for (const end of ends) end.destroy();
  }

  private accept(client: Socket) {
    const server = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    const link: Link = { ends: [client, server], sent: '', held: this.silent ? [] : undefined };
    this.links.add(link);
    const pass = (step: () => void) => (link.held ? link.held.push(step) : step());
    for (const end of link.ends) end.on('error', () => undefined);
    client.on('close', () => pass(() => server.end()));
    server.on('close', () => pass(() => client.end()));
    server.on('data', (data) => pass(() => client.write(data)));
    client.on('data', (data) => {
      const before = link.sent.length;
      link.sent += data.toString('latin1');
      const from = this.trap?.from.get(link) ?? 0;
      const match = this.trap?.pattern.exec(link.sent.slice(from));
      const cut = match ? Math.max(0, from + match.index + match[0].length - before) : data.length;
      pass(() => server.write(data.subarray(0, cut)));
      if (!match) return;
      this.trap!.sprung();
      this.trap = undefined;
      this.silence();
      pass(() => server.write(data.subarray(cut)));
    });
  }
}

/** Places in what a node sends to PostgreSQL, in the next transaction that holds that text. */
export const inTransaction = (text: string) => ({
  beforeCommit: new RegExp(`${text}[^]*?(?=Q\\0{3}\\vcommit)`),
  afterCommit: new RegExp(`${text}[^]*?Q\\0{3}\\vcommit\\0`),
  /** The statement has run, and the message that ends it is missing. */
  midStatement: new RegExp(`${text}[^]*?(?=S\\0{3}\\x04)`),
});
