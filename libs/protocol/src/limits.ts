/** Sent in `hello`. A change that would break a client written for this version gets a new number. */
export const protocolVersion = 1;

/** The most that a message may hold. */
export const messageLimits = {
  frameBytes: 512 * 1024,
  /** Characters in a player's name, a room's name, a chat line and an action. */
  name: 30,
  room: 64,
  chat: 500,
  action: 4000,
  /** Rooms in one `status`. */
  rooms: 50,
  /** Entries in `set`. */
  settings: 100,
  /** Seconds for a decision. */
  timer: 14 * 24 * 60 * 60,
} as const;

/** The code with which a server closes the socket of a page whose site it does not allow. */
export const originRefused = 4403;
