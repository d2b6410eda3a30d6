import type { IncomingMessage, ServerResponse } from 'node:http';
import { limits } from '@roadbook/ruleset';
import type { Overrides } from '../flags';
import { hasBearerToken, isSecret } from '../secrets';
import type { Access } from './access';
import type { GameFiles } from './game-files';

type Reply = [status: number, body?: string | object];

/** A save holds the text twice, and JSON may spell a character in several. */
const mostBytes = 8 * limits.sourceBytes;

const noToken: Reply = [403, 'Open the link that `roadbook dev` printed.'];

const cookieName = (request: IncomingMessage) => `roadbook-dev-${request.socket.localPort}`;

/** A page cannot add a header to a socket, so the studio is given a cookie for the rooms. */
export const mayEnterRooms = (request: IncomingMessage, access: Access) =>
  hasBearerToken(request, access.token) ||
  (request.headers.cookie ?? '')
    .split('; ')
    .some((cookie) => isSecret(cookie, `${cookieName(request)}=${access.roomToken}`));

async function save(request: IncomingMessage, files: GameFiles): Promise<Reply> {
  const tooLarge: Reply = [413, `A file may have ${limits.sourceBytes / 2 ** 20} MB at most.`];
  if (!(Number(request.headers['content-length']) <= mostBytes)) return tooLarge;
  let body: Record<string, unknown> | undefined;
  try {
    body = JSON.parse(Buffer.concat(await request.toArray()).toString());
  } catch {
    // Refused below, like any other body that lacks the three texts.
  }
  const { name, text, was } = body ?? {};
  if (typeof name !== 'string' || typeof text !== 'string' || typeof was !== 'string')
    return [400, 'Send JSON with name, text and was.'];
  if (Buffer.byteLength(text) > limits.sourceBytes) return tooLarge;
  const replies = {
    saved: [204],
    newer: [409, 'The file has changed on disk.'],
    foreign: [403, "That is not one of the game's own files."],
  } satisfies Record<string, Reply>;
  return replies[await files.save(name, text, was)];
}

/** What the studio's page may ask of the disk. The site's own files, which are the same for everyone, need no token. */
export function devRoutes(access: Access, files: GameFiles | undefined, set: Overrides | undefined) {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    const { host, origin } = request.headers;
    if (origin !== undefined && origin !== `http://${host}`) return [403, 'Only the studio’s own page may ask this.'];
    if (!files || !hasBearerToken(request, access.token)) return noToken;
    const { pathname, searchParams } = new URL(request.url!, `http://${host}`);
    switch (`${request.method} ${pathname}`) {
      case 'GET /dev/game':
        response.setHeader(
          'set-cookie',
          `${cookieName(request)}=${access.roomToken}; Path=/play; HttpOnly; SameSite=Strict`,
        );
        return [200, { main: files.main, set }];
      case 'GET /dev/files': {
        const now = await files.look();
        return now.stamp === searchParams.get('known') ? [204] : [200, now];
      }
      case 'PUT /dev/files':
        return save(request, files);
      default:
        return [404, 'There is no such page.'];
    }
  }

  return (request: IncomingMessage, response: ServerResponse): boolean => {
    const send = ([status, body]: Reply) => {
      const type = typeof body === 'object' ? 'application/json' : 'text/plain; charset=utf-8';
      response.writeHead(status, {
        'content-type': type,
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
      });
      response.end(typeof body === 'object' ? JSON.stringify(body) : body);
    };
    // Another site can point a name of its own at this machine, and the browser would then take it for the same origin.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ''))
      send([403, 'The studio answers only as 127.0.0.1 or localhost.']);
    else if (request.url!.startsWith('/dev/'))
      answer(request, response).then(send, (error: Error) => send([500, error.message]));
    else if (files && /^\/(play|metrics|healthz)(\?|$)/.test(request.url!) && !hasBearerToken(request, access.token))
      send(noToken);
    else return false;
    return true;
  };
}
