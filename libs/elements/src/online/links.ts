/* A seat's claim travels in the fragment, which no server, proxy or referrer ever sees. */

const seatSuffix = /\?seat=([\w-]+)&room=([^&]*)$/;

const isLoopback = (hostname: string) => /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(hostname);

export interface Invitation {
  url: string;
  /** Whether it works on this machine only. */
  local: boolean;
}

/** This page, as friends can reach it. `lan` is the server's own word for where it is. */
export function invitation(server: string, lan: string | undefined): Invitation {
  const page = new URL(location.href);
  const socket = new URL(server, page);
  if (lan && socket.host === page.host && isLoopback(page.hostname)) page.hostname = lan;
  const local = isLoopback(page.hostname) || (isLoopback(socket.hostname) && socket.host !== location.host);
  return { url: page.href.replace(seatSuffix, ''), local };
}

export const seatLink = (invite: string, room: string, claim: string) =>
  `${invite}${invite.includes('#') ? '' : '#'}?seat=${claim}&room=${encodeURIComponent(room)}`;

/** The claim in a seat link to this room. It leaves the address bar, so that it is not passed on with the invitation. */
export function takeClaim(room: string): string | undefined {
  const [, claim, to] = seatSuffix.exec(location.hash) ?? [];
  if (to !== encodeURIComponent(room)) return undefined;
  history.replaceState(history.state, '', location.href.replace(seatSuffix, '').replace(/#$/, ''));
  return claim.length >= 22 ? claim : undefined;
}
