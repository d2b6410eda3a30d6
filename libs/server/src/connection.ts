import { Declined, protocolVersion, type Request, type RequestOf } from '@roadbook/protocol';
import type { Peer } from './addresses';
import type { Lobby } from './lobby';
import type { Member } from './room/audience';
import { keyOf } from './room/entries';
import { commandIn } from './room/requests';
import type { Room } from './room/room';
import { seatOf } from './room/state';
import type { Rooms } from './rooms';

/** What one connection has done so far, and what each of its requests means. */
export class Connection {
  greeted = false;
  private inside?: { room: Room; member: Member };

  constructor(
    private readonly lobby: Lobby,
    private readonly rooms: Rooms,
    private readonly peer: Peer,
    private readonly sender: Omit<Member, 'key'>,
  ) {}

  /** The fields of the `ok`, or their JSON without its braces. Rejects with `Declined`. */
  async answer(request: Request): Promise<object | string | undefined> {
    const { lobby } = this;
    if (request.type === 'hello') {
      if (request.version !== protocolVersion) {
        const older = request.version > protocolVersion ? 'server' : 'client';
        throw new Declined('version', `This server speaks ${protocolVersion}. Update Roadbook on the ${older}.`);
      }
      this.greeted = true;
      return { ...lobby.about, lan: this.peer.lan };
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
        return lobby.create(request, this.peer);
      case 'enter':
        return this.enter(request);
      default: // The rest are for the room.
    }
    if (!this.inside) throw new Declined('notEntered');
    const { room, member } = this.inside;
    if (request.type === 'record') return room.record(member, request.earlier);
    if (request.type === 'history') return room.history(member, request.before);
    if (request.type === 'configure') return void (await lobby.configure(room, member, request, this.peer));
    const meant = (request.type === 'chat' && commandIn(request, seatOf(room.state, member.key) !== null)) || request;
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
    const member = { ...this.sender, key: keyOf(token) };
    const room = await this.rooms.acquire(id);
    this.inside = { room, member };
    try {
      const outcome = await room.enter(member, known, claim && keyOf(claim));
      this.rooms.announce(room);
      return { claim: outcome };
    } catch (error) {
      this.end();
      throw error;
    }
  }
}
