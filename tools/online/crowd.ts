import { once } from 'node:events';
import { applyPatch, protocolVersion, type NewRoom, type Patch, type Push, type Reply } from '@roadbook/protocol';
import { randomSeed } from '@roadbook/runtime';
import { WebSocket } from 'ws';

/** What the rooms of a run count. */
export interface Tally {
  /** For each confirmed action, the milliseconds from sending it to its `ok`. */
  waits: number[];
  frames: number;
  bytes: number;
  failures: number;
}

/** As little of a client as can play, so that the machine's time goes to the server. */
class Seat {
  step = 0;
  actions: string[] = [];
  over = false;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  constructor(
    readonly socket: WebSocket,
    tally: Tally,
    moved: () => void,
  ) {
    socket.on('close', () => tally.failures++);
    socket.on('message', (data: Buffer) => {
      const frame = JSON.parse(String(data)) as Push | Reply;
      if (frame.type === 'ok' || frame.type === 'refused') return this.waiting.shift()!(frame);
      if (frame.type === 'room') this.over = frame.phase === 'over';
      if (frame.type === 'game') [this.step, this.actions] = [frame.step, frame.view.actions];
      if (frame.type === 'step') {
        const { actions } = frame.patch as Record<string, Patch | undefined>;
        [this.step, this.actions] = [frame.step, actions ? applyPatch(this.actions, actions) : this.actions];
        tally.frames++;
        tally.bytes += data.length;
      }
      moved();
    });
  }

  ask(type: string, fields: object = {}): Promise<Reply & { room?: string }> {
    this.socket.send(JSON.stringify({ id: 0, type, ...fields }));
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  async insist(type: string, fields?: object) {
    const reply = await this.ask(type, fields);
    if (reply.type === 'refused') throw new Error(`${type} was refused: ${reply.code} ${reply.reason ?? ''}`);
    return reply;
  }
}

const players = 4;

/** Four people who act at random, and any others who watch. A game that ends is followed by a rematch. */
export class Table {
  private readonly seats: Seat[] = [];
  private wake?: () => void;

  constructor(private readonly tally: Tally) {}

  async open(url: string, fields: NewRoom, sockets: number) {
    let room: string | undefined;
    for (let i = 0; i < sockets; i++) {
      const seat = new Seat(new WebSocket(url), this.tally, () => this.wake?.());
      const token = randomSeed();
      this.seats.push(seat);
      await once(seat.socket, 'open');
      await seat.insist('hello', { version: protocolVersion });
      room ??= (await seat.insist('create', { ...fields, token })).room;
      await seat.insist('enter', { room, token });
      if (i < players) await seat.insist('join', { name: `Player ${i + 1}` });
    }
    await this.seats[0].insist('start');
  }

  /** Takes one action, as soon as someone has one to take. */
  async act() {
    for (;;) {
      const [host] = this.seats;
      const step = Math.max(...this.seats.map((seat) => seat.step));
      const seat = this.seats.find((seat) => seat.step === step && seat.actions.length > 0);
      // The server passes for a seat that can do nothing else.
      if (seat && (seat.actions.length > 1 || seat.actions[0] !== 'pass')) return this.take(seat);
      if (host.over) await Promise.all([host.insist('rematch'), host.insist('start')]);
      else await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  close() {
    for (const { socket } of this.seats) socket.removeAllListeners('close').terminate();
  }

  private async take(seat: Seat) {
    const action = seat.actions[Math.floor(Math.random() * seat.actions.length)];
    const sent = performance.now();
    const reply = await seat.ask('act', { step: seat.step, action });
    if (reply.type === 'ok') this.tally.waits.push(performance.now() - sent);
    else this.tally.failures++;
  }
}
