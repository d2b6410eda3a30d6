import { randomSeed } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';
import { browserKeyring, type Keyring } from './keyring';
import { messageLimits, protocolVersion } from './limits';
import { Transport, socketUrl, type TransportOptions } from './transport';
import type { About, AnswerTo, Declined, Fields, Listing, OwnListing, RequestType } from './messages';

export interface ClientOptions extends TransportOptions {
  keyring?: Keyring;
}

export type NewRoom = Omit<Fields<'create'>, 'token'>;

/** A server as seen from outside its rooms. Every method rejects with `Declined`, as `offline` if it is not there. */
export class Lobby {
  private readonly url: string;
  private readonly keyring: Keyring;
  private transport?: Transport;

  constructor(
    server: string,
    private readonly options: ClientOptions = {},
  ) {
    this.url = socketUrl(server);
    this.keyring = options.keyring ?? browserKeyring;
  }

  /** The name that this browser last played under. */
  get name(): string {
    return this.keyring.name;
  }

  about(): Promise<About> {
    return this.request('hello', { version: protocolVersion });
  }

  /** One of the games that `about` names. */
  async ruleset(game: string): Promise<Ruleset> {
    const { ruleset } = await this.request('rules', { game });
    return (await import('@roadbook/ruleset/schema')).parseRuleset(ruleset);
  }

  /** The open rooms, those that wait for players first. */
  async rooms(): Promise<Listing[]> {
    return (await this.request('list', {})).rooms;
  }

  /** The rooms that this browser made or sits in, the latest first. */
  async mine(): Promise<OwnListing[]> {
    const held = this.keyring.rooms(this.url).slice(0, messageLimits.rooms);
    return (await this.request('status', { rooms: held.map(({ room, token }) => ({ room, token })) })).rooms;
  }

  /** Gives the room's id. This browser is its host, and takes the first free seat if there is a `name`. */
  async create(fields: NewRoom): Promise<string> {
    const token = (fields.room && this.keyring.token(this.url, fields.room)) || randomSeed();
    const { room } = await this.request('create', { ...fields, token });
    this.keyring.keep(this.url, room, token);
    if (fields.name) this.keyring.name = fields.name;
    return room;
  }

  /** Gives up this browser's seat in the room, and only then its token. */
  async leave(room: string) {
    const token = this.keyring.token(this.url, room);
    if (!token) return;
    // A socket enters one room for good, so this takes one of its own.
    const transport: Transport = new Transport(this.url, { dropped: () => transport.close() }, this.options);
    try {
      await Promise.all([transport.request('enter', { room, token }), transport.request('leave', {})]);
    } catch (error) {
      if ((error as Declined).code !== 'noSuchRoom') throw error;
    } finally {
      transport.close();
    }
    this.keyring.keep(this.url, room);
  }

  close() {
    this.transport?.close();
    this.transport = undefined;
  }

  private request<T extends RequestType>(type: T, fields: Fields<T>): Promise<AnswerTo<T>> {
    let reached = false;
    const listener = {
      opened: () => (reached = true),
      // A lost connection gets one more try, which is safe since every request may be repeated.
      dropped: () => (reached ? (reached = false) : this.close()),
      failed: () => this.close(),
    };
    this.transport ??= new Transport(this.url, listener, this.options);
    return this.transport.request(type, fields);
  }
}
