import { Lobby, type About } from '@roadbook/protocol';

/** The game server's socket, beside this page. */
export const socket = 'play';

export const lobby = new Lobby(socket);

let known: About | undefined;

/** Undefined where the site is served without a game server, or while that is down. */
export const aboutServer = async () => (known ??= await lobby.about().catch(() => undefined));
