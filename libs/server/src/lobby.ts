import { Declined, type About, type Answers, type Fields, type Listing, type OwnListing } from '@roadbook/protocol';
import type { Peer } from './addresses';
import type { Catalogue } from './catalogue';
import type { ServerOptions } from './options';
import type { Member } from './room/audience';
import { keyOf, type Entry } from './room/entries';
import { distinctName } from './room/names';
import { reopened } from './room/reopening';
import type { Room } from './room/room';
import { seatOf, type RoomState } from './room/state';
import type { Services } from './services';
import { setupFor } from './setups';
import type { Overview } from './storage/overviews';

/** The lobby shows this many rooms, of those whose seats have changed this lately. */
const mostListed = 50;
const listedForMs = 6 * 60 * 60 * 1000;

/** Lists rooms, and makes and sets up new ones. None of it brings a room into memory. */
export class Lobby {
  constructor(
    private readonly services: Services,
    readonly catalogue: Catalogue,
    private readonly options: ServerOptions,
  ) {}

  get about(): About {
    const { chat = true, uploads = true, lobby = true } = this.options;
    return { chat, uploads, lobby, games: this.catalogue.games };
  }

  async list(): Promise<Listing[]> {
    if (!this.about.lobby) throw new Declined('turnedOff');
    const { services } = this;
    return (await services.stored(services.storage.overviews.listed(Date.now() - listedForMs, mostListed))).map(
      listing,
    );
  }

  async status(asked: Fields<'status'>['rooms']): Promise<OwnListing[]> {
    const keys = new Map(asked.map(({ room, token }) => [room, keyOf(token)]));
    const overviews = await this.services.stored(this.services.storage.overviews.of([...keys.keys()]));
    return overviews
      .map((overview) => {
        const you = seatOf(overview.summary, keys.get(overview.room)!);
        const hasLeft = you !== null && overview.summary.seats[you - 1]!.away === 'left';
        return { ...listing(overview), you, waitsForYou: you !== null && you === overview.deciding && !hasLeft };
      })
      .sort((a, b) => b.changed - a.changed);
  }

  /** A room with no name of its own gets one that follows from the token, so that a repeat makes no second room. */
  async create(request: Fields<'create'>, { quota, origin }: Peer): Promise<Answers['create']> {
    const { services } = this;
    const { storage } = services;
    const host = keyOf(request.token);
    const room = request.room ?? Buffer.from(keyOf(`room ${host}`), 'base64url').toString('hex', 0, 12);
    if ((await services.stored(storage.overviews.of([room]))).length > 0) return { room, existed: true };
    const isFull = (await services.stored(storage.overviews.count())) >= services.limits.rooms;
    if (isFull || quota?.rooms.spend() === false) throw new Declined('tooManyRooms');

    // Whoever has made the fewest rooms lately goes first.
    const account = { priority: () => quota?.rooms.level ?? 1 };
    const { ruleset, stored, setup } = await setupFor(this.catalogue, this.about.uploads, request, account);
    const { seats, timer } = setup;
    if (request.name !== undefined && seats.includes(null)) {
      seats[seats.indexOf(null)] = { name: distinctName(request.name, []), key: host };
    }
    const listed = this.about.lobby && request.listed === true;
    const fresh = { barred: [], chat: [], step: 0, previous: null };
    const entry: Entry = { type: 'opened', setup: { ...setup, ...fresh, named: !!request.room, origin, host, listed } };
    const { title, engine } = ruleset;
    const summary = { base: 1, title, engine, phase: 'waiting', seats, timer, listed } as const;
    await services.stored(storage.create(room, entry, summary, stored));
    services.note(room, 'room opened');
    return { room };
  }

  /** Sets up a named room's next game as the page that shows it asks. The people in it keep their seats, if there are enough. */
  async configure(room: Room, member: Member, request: Fields<'configure'>, { quota, origin }: Peer) {
    const { services } = this;
    const check = (state: RoomState) => {
      // A room belongs to the first site that shows it. Until then, a program that made it may change it.
      const isOwn = state.origin ? state.origin === origin : origin !== undefined || member.key === state.host;
      if (!state.named || !isOwn) throw new Declined('notYourRoom');
      if (state.game) throw new Declined('notNow');
    };
    check(room.state);
    const { budget } = room.runners.of(room.state, member.key);
    await budget.wait();
    const account = { priority: () => budget.left, charge: (ms: number) => budget.chargeWorker(ms) };
    const { stored, setup } = await setupFor(this.catalogue, this.about.uploads, request, account);
    const isDone = (state: RoomState) => state.asked === setup.asked && state.origin === origin;
    if (isDone(room.state)) return;
    if (quota?.rooms.spend() === false) throw new Declined('tooManyRooms');
    await services.stored(services.storage.addRules(room.id, stored));
    await room.submit(member, ({ state }) => {
      check(state);
      const people = state.seats.filter((seat) => seat?.key);
      const seats = setup.seats.map((seat) => seat ?? people.shift() ?? null);
      return isDone(state) ? null : reopened(state, { ...setup, seats, origin });
    });
  }
}

function listing({ room, changed, summary: { title, engine, phase, timer, seats, expired } }: Overview): Listing {
  const shown = seats.map((seat) => seat && { name: seat.name, bot: seat.bot });
  return { room, title, engine, phase, seats: shown, timer, changed, expired };
}
