import { Declined, protocolVersion, type Request, type RequestOf } from '@roadbook/protocol';
import type { Account } from './addresses';
import type { Lobby } from './lobby';
import type { Member } from './room/audience';
import { keyOf } from './room/entries';
import { commandIn } from './room/requests';
import type { Room } from './room/room';
import type { Rooms } from './rooms';

/** What is known of a client before it has said anything. */
export interface Arrival {
  account?: Account;
  lan?: string;
}

/** What one connection has done so far, and what each of its requests means. */
export class Visit {
  greeted = false;
  private inside?: { room: Room; member: Member };

  constructor(
    private readonly lobby: Lobby,
    private readonly rooms: Rooms,
    private readonly arrival: Arrival,
    private readonly line: Omit<Member, 'key'>,
  ) {}

  /** The fields of the `ok`. Rejects with `Declined`. */
  async answer(request: Request): Promise<object | undefined> {
    const { lobby } = this;
    if (request.type === 'hello') {
      if (request.version !== protocolVersion) throw new Declined('version', `This server speaks ${protocolVersion}.`);
      this.greeted = true;
      return { ...lobby.about, lan: this.arrival.lan };
    }
    if (!this.greeted) throw new Declined('helloFirst');
    switch (request.type) {
      case 'ping':
        return;
      case 'list':
        return { rooms: await lobby.list() };
      case 'rules':
        return { ruleset: await lobby.catalogue.ruleset(request.game) };
      case 'status':
        return { rooms: await lobby.status(request.rooms) };
      case 'create':
        return { room: await lobby.create(request, this.arrival.account) };
      case 'enter':
        await this.enter(request);
        return;
    }
    if (!this.inside) throw new Declined('notEntered');
    const { room, member } = this.inside;
    if (request.type === 'record') return { record: await room.record() };
    const meant = (request.type === 'chat' && commandIn(request)) || request;
    if (meant.type === 'chat' && !lobby.about.chat) throw new Declined('turnedOff');
    await room.request(member, meant);
  }

  /** To be called when no request is under way. */
  end() {
    if (!this.inside) return;
    const { room, member } = this.inside;
    this.inside = undefined;
    room.exit(member);
    this.rooms.announce(room);
    this.rooms.release(room);
  }

  private async enter({ room: id, token, known, claim }: RequestOf<'enter'>) {
    if (this.inside) throw new Declined('alreadyEntered');
    const member = { ...this.line, key: keyOf(token) };
    const room = await this.rooms.acquire(id);
    this.inside = { room, member };
    try {
      await room.enter(member, known, claim && keyOf(claim));
      this.rooms.announce(room);
    } catch (error) {
      this.end();
      throw error;
    }
  }
}
