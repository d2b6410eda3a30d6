import { once } from 'node:events';
import {
  applyPatch,
  protocolVersion,
  type NewRoom,
  type Patch,
  type Push,
  type Reply,
  type RoomInfo,
} from '@roadbook/protocol';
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

export const newTally = (): Tally => ({ waits: [], frames: 0, bytes: 0, failures: 0 });

/** As little of a client as can play, so that the machine's time goes to the server. */
export class Seat {
  step = 0;
  actions: string[] = [];
  info?: RoomInfo;
  largestFrame = 0;
  moved?: () => void;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  private constructor(
    private readonly socket: WebSocket,
    tally: Tally,
  ) {
    socket.on('close', () => tally.failures++);
    socket.on('message', (data: Buffer) => {
      const frame = JSON.parse(String(data)) as Push | Reply;
      this.largestFrame = Math.max(this.largestFrame, data.length);
      if (frame.type === 'ok' || frame.type === 'refused') return this.waiting.shift()!(frame);
      if (frame.type === 'room') this.info = frame;
      if (frame.type === 'game') [this.step, this.actions] = [frame.step, frame.view.actions];
      if (frame.type === 'step') {
        const { actions } = frame.patch as Record<string, Patch | undefined>;
        [this.step, this.actions] = [frame.step, actions ? applyPatch(this.actions, actions) : this.actions];
        tally.frames++;
        tally.bytes += data.length;
      }
      this.moved?.();
    });
  }

  static async connect(url: string, tally: Tally): Promise<Seat> {
    const seat = new Seat(new WebSocket(url), tally);
    await once(seat.socket, 'open');
    await seat.insist('hello', { version: protocolVersion });
    return seat;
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

  close() {
    this.socket.removeAllListeners('close').terminate();
  }
}

/** A game of `search` bots that has begun, and the socket that began it. */
export async function openBotRoom(url: string, fields: NewRoom, players: number) {
  const seat = await Seat.connect(url, newTally());
  const token = randomSeed();
  const { room } = await seat.insist('create', { ...fields, token, seats: Array(players).fill('search') });
  await seat.insist('enter', { room, token });
  await seat.insist('start');
  return { room, seat };
}

/** People who act at random, and any others who watch. A game that ends is followed by a rematch. */
export class Table {
  private readonly seats: Seat[] = [];
  private wake?: () => void;

  constructor(
    private readonly tally: Tally,
    private readonly players = 4,
  ) {}

  get host(): Seat {
    return this.seats[0];
  }

  async open(url: string, fields: NewRoom, sockets: number) {
    let room: string | undefined;
    for (let i = 0; i < sockets; i++) {
      const seat = await Seat.connect(url, this.tally);
      const token = randomSeed();
      seat.moved = () => this.wake?.();
      this.seats.push(seat);
      room ??= (await seat.insist('create', { ...fields, token })).room;
      await seat.insist('enter', { room, token });
      if (i < this.players) await seat.insist('join', { name: `Player ${i + 1}` });
    }
    await this.host.insist('start');
  }

  /** Takes one action, as soon as someone has one to take. */
  async act() {
    for (;;) {
      const { host } = this;
      if (host.info!.phase === 'over') await Promise.all([host.insist('rematch'), host.insist('start')]);
      const step = Math.max(...this.seats.map((seat) => seat.step));
      const seat = this.seats.find((seat) => seat.step === step && seat.actions.length > 0);
      // The server passes for a seat that can do nothing else.
      if (seat && (seat.actions.length > 1 || seat.actions[0] !== 'pass')) return this.take(seat);
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  close() {
    for (const seat of this.seats) seat.close();
  }

  private async take(seat: Seat) {
    const action = seat.actions[Math.floor(Math.random() * seat.actions.length)];
    const sent = performance.now();
    const reply = await seat.ask('act', { step: seat.step, action });
    if (reply.type === 'ok') this.tally.waits.push(performance.now() - sent);
    else this.tally.failures++;
  }
}
