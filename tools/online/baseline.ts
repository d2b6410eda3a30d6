import { WebSocket } from 'ws';
import type { Tally } from './crowd';

const namespace = '/tic-tac-toe,';

/** A match on boardgame.io's server, in socket.io's own frames, so that its clients are as light as ours. */
export class Match {
  private readonly sockets: WebSocket[] = [];
  private stateID = 0;
  private confirm?: () => void;

  constructor(
    private readonly tally: Tally,
    private readonly id: string,
  ) {}

  /** Two play, and the others watch. */
  async open(url: string, sockets: number) {
    for (let i = 0; i < sockets; i++) {
      const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
      this.sockets.push(socket);
      await new Promise<void>((synced) => socket.on('message', (data: Buffer) => this.receive(i, data, synced)));
    }
  }

  async act() {
    const player = this.stateID % 2;
    const move = { type: 'MAKE_MOVE', payload: { type: 'mark', args: [this.stateID % 9], playerID: String(player) } };
    const sent = performance.now();
    this.emit(player, 'update', move, this.stateID, this.id, String(player));
    await new Promise<void>((resolve) => (this.confirm = resolve));
    this.tally.waits.push(performance.now() - sent);
  }

  close() {
    for (const socket of this.sockets) socket.terminate();
  }

  private receive(client: number, data: Buffer, synced: () => void) {
    const text = String(data);
    if (text.startsWith('0')) return this.sockets[client].send(`40${namespace}`);
    if (text === '2') return this.sockets[client].send('3');
    if (text.startsWith('40')) return this.emit(client, 'sync', this.id, client < 2 ? String(client) : null, null, 2);
    const [event, , state] = JSON.parse(text.slice(2 + namespace.length)) as [string, string, { _stateID: number }];
    if (event === 'sync') synced();
    if (event !== 'update') return;
    this.tally.frames++;
    this.tally.bytes += data.length;
    if (client !== this.stateID % 2 || state._stateID !== this.stateID + 1) return;
    this.stateID++;
    this.confirm!();
  }

  private emit(client: number, ...event: unknown[]) {
    this.sockets[client].send(`42${namespace}${JSON.stringify(event)}`);
  }
}
