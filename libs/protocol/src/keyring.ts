import { messageLimits } from './limits';

/** 128 bits. `getRandomValues` is the one part of `crypto` that a page on plain HTTP has. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

interface Stored {
  format: 1;
  name: string;
  /** The latest first. */
  rooms: { server: string; room: string; token: string }[];
}

const storageKey = 'roadbook.online';
const mostRooms = 10 * messageLimits.rooms;

/** The tokens that this browser holds, one for each room, and the name last used. */
export class Keyring {
  /** Stands in where storage is blocked or full, for as long as the page lives. */
  private stored: Stored = { format: 1, name: '', rooms: [] };
  private unsaved = false;

  constructor(private readonly shelf: () => Shelf | undefined = () => globalThis.localStorage) {}

  get name(): string {
    return this.read().name;
  }

  set name(name: string) {
    this.write({ ...this.read(), name });
  }

  rooms(server: string) {
    return this.read().rooms.filter((held) => held.server === server);
  }

  token(server: string, room: string): string | undefined {
    return this.rooms(server).find((held) => held.room === room)?.token;
  }

  /** With no token, forgets the room. */
  keep(server: string, room: string, token?: string) {
    const stored = this.read();
    const others = stored.rooms.filter((held) => held.server !== server || held.room !== room);
    this.write({ ...stored, rooms: (token ? [{ server, room, token }, ...others] : others).slice(0, mostRooms) });
  }

  private read(): Stored {
    if (this.unsaved) return this.stored;
    try {
      const { format, name, rooms } = JSON.parse(this.shelf()!.getItem(storageKey)!) as Stored;
      if (format === 1) this.stored = { format, name: String(name), rooms: rooms.filter((held) => held?.token) };
    } catch {
      // Nothing is stored, or nothing that can be read.
    }
    return this.stored;
  }

  private write(stored: Stored) {
    this.stored = stored;
    try {
      this.shelf()?.setItem(storageKey, JSON.stringify(stored));
    } catch {
      this.unsaved = true;
    }
  }
}

export const browserKeyring = /* @__PURE__ */ new Keyring();
