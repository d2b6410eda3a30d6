import { browserStorage, requestPersistence, type BrowserStorage } from '@roadbook/storage';
import { messageLimits } from './limits';
import type { Fields } from './messages';

/** A request that still makes sense from a later page. */
export type Resendable = { type: 'act'; fields: Fields<'act'> } | { type: 'chat'; fields: Fields<'chat'> };

export interface RoomNotes {
  /** The last chat line that the player has read, and how much of which game's log they have seen. */
  chatRead?: number;
  seen?: { step: number; events: number };
  unsent?: Resendable[];
}

interface Held {
  server: string;
  room: string;
  token: string;
  notes?: RoomNotes;
}

interface Stored {
  format: 1;
  name: string;
  /** The latest first. */
  rooms: Held[];
}

const key = 'online';
const mostRooms = 10 * messageLimits.rooms;

const isFor = (server: string, room: string) => (held: Held) => held.server === server && held.room === room;

/** The tokens that this browser holds, one for each room, and the name last used. */
export class Keyring {
  /** The changes that storage would not take. They hold while the page lives, and each later one tries again. */
  private unsaved: ((stored: Stored) => Stored)[] = [];

  constructor(private readonly storage: Pick<BrowserStorage, 'read' | 'write'> = browserStorage('roadbook.')) {}

  get name(): string {
    return this.current().name;
  }

  set name(name: string) {
    this.change((stored) => ({ ...stored, name }));
  }

  rooms(server: string) {
    return this.current().rooms.filter((held) => held.server === server);
  }

  token(server: string, room: string): string | undefined {
    return this.current().rooms.find(isFor(server, room))?.token;
  }

  /** Whether the room's token is in storage, and not only in this page. */
  isKept(server: string, room: string): boolean {
    return this.unsaved.length === 0 || (this.read()?.rooms.some(isFor(server, room)) ?? false);
  }

  /** With no token, forgets the room. */
  keep(server: string, room: string, token?: string) {
    if (token && !this.token(server, room)) void requestPersistence();
    this.change((stored) => {
      const old = stored.rooms.find(isFor(server, room));
      const others = stored.rooms.filter((held) => held !== old);
      return { ...stored, rooms: (token ? [{ ...old, server, room, token }, ...others] : others).slice(0, mostRooms) };
    });
  }

  notes(server: string, room: string): RoomNotes {
    return this.current().rooms.find(isFor(server, room))?.notes ?? {};
  }

  /** Notes are kept only in storage and beside a token, and give way when there is no space. */
  note(server: string, room: string, notes: RoomNotes) {
    const stored = this.read();
    const held = stored?.rooms.find(isFor(server, room));
    if (!held) return;
    held.notes = { ...held.notes, ...notes };
    this.storage.write(key, JSON.stringify(stored));
  }

  /** Null for what a newer Roadbook stored, which must not be overwritten. */
  private read(): Stored | null {
    try {
      const { format, name, rooms } = JSON.parse(this.storage.read(key)!) as Stored;
      return format === 1 ? { format, name: String(name), rooms: rooms.filter((held) => held?.token) } : null;
    } catch {
      return empty();
    }
  }

  private current(): Stored {
    return this.unsaved.reduce((stored, change) => change(stored), this.read() ?? empty());
  }

  private change(change: (stored: Stored) => Stored) {
    this.unsaved.push(change);
    if (this.read() && this.storage.write(key, JSON.stringify(this.current()))) this.unsaved = [];
  }
}

const empty = (): Stored => ({ format: 1, name: '', rooms: [] });

export const browserKeyring = /* @__PURE__ */ new Keyring();
