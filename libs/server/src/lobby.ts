import { Declined, type About, type Fields, type Listing, type OwnListing } from '@roadbook/protocol';
import type { Ruleset } from '@roadbook/ruleset';
import type { Account } from './addresses';
import type { Catalogue } from './catalogue';
import type { ServerOptions } from './options';
import { keyOf, type Entry, type Seat } from './room/entries';
import { seatOf } from './room/state';
import type { Services } from './services';
import type { Overview } from './storage/storage';

/** The lobby shows this many rooms, of those whose seats have changed this lately. */
const mostListed = 50;
const listedForMs = 6 * 60 * 60 * 1000;

/** What can be asked from outside a room. None of it brings a room into memory. */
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
    return (await services.stored(services.storage.listed(Date.now() - listedForMs, mostListed))).map(listing);
  }

  async status(asked: Fields<'status'>['rooms']): Promise<OwnListing[]> {
    const keys = new Map(asked.map(({ room, token }) => [room, keyOf(token)]));
    const overviews = await this.services.stored(this.services.storage.overviews([...keys.keys()]));
    return overviews
      .map((overview) => {
        const you = seatOf(overview.summary, keys.get(overview.room)!);
        const hasLeft = you !== null && overview.summary.seats[you - 1]!.away === 'left';
        return { ...listing(overview), you, waitsForYou: you !== null && you === overview.deciding && !hasLeft };
      })
      .sort((a, b) => b.changed - a.changed);
  }

  /** A room with no name of its own gets one that follows from the token, so that a repeat makes no second room. */
  async create(request: Fields<'create'>, account?: Account): Promise<string> {
    const { services } = this;
    const { storage } = services;
    const host = keyOf(request.token);
    const room = request.room ?? Buffer.from(keyOf(`room ${host}`), 'base64url').toString('hex', 0, 12);
    if ((await services.stored(storage.overviews([room]))).length > 0) return room;
    if ('text' in request.rules && !this.about.uploads) throw new Declined('turnedOff');
    const isFull = (await services.stored(storage.count())) >= services.limits.rooms;
    if (isFull || account?.rooms.spend() === false) throw new Declined('tooManyRooms');

    const json = await this.catalogue.rulesFor(request);
    const { title, engine, settings } = JSON.parse(json) as Ruleset;
    const hash = keyOf(json);
    const shared = {
      seats: seatsFor(request, settings.players, host),
      timer: request.timer ?? null,
      listed: this.about.lobby && request.listed === true,
    };
    const fresh = { barred: [], chat: [], step: 0, previous: null };
    const entry: Entry = { type: 'opened', setup: { rules: hash, named: !!request.room, host, ...shared, ...fresh } };
    const summary = { base: 1, title, engine, phase: 'waiting', ...shared } as const;
    await services.stored(storage.create(room, entry, summary, { hash, json }));
    services.note(room, 'room opened');
    return room;
  }
}

function seatsFor(
  { seats: wanted, name }: Fields<'create'>,
  { min, max }: Ruleset['settings']['players'],
  key: string,
) {
  const seats = Array.from(wanted ?? Array<null>(max), (bot): Seat | null => (bot ? { name: '', bot } : null));
  if (seats.length < min || seats.length > max) {
    throw new Declined('badRules', `This game is for ${min} to ${max} players, not ${seats.length}.`);
  }
  if (name !== undefined && seats.includes(null)) seats[seats.indexOf(null)] = { name, key };
  return seats;
}

function listing({ room, changed, summary: { title, engine, phase, timer, seats } }: Overview): Listing {
  const shown = seats.map((seat) => seat && { name: seat.name, bot: seat.bot });
  return { room, title, engine, phase, seats: shown, timer, changed };
}
