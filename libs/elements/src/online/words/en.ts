import { countdown, duration } from './duration';

const refusals = {
  offline: 'The game server cannot be reached.',
  badMessage: 'The server could not accept that.',
  version: 'This page and the server are of different versions. Reload the page.',
  tooFast: 'That was too quick for the server. Wait a moment.',
  busy: 'The server is busy. Try again in a moment.',
  storage: 'The server could not save that, so nothing has changed. Try again in a moment.',
  internal: 'Something went wrong on the server.',
  turnedOff: 'That is turned off on this server.',
  badRules: 'No room can be made from these rules.',
  noSuchGame: 'This server does not have that game.',
  noSuchRoom: 'There is no such room. Check the link; old rooms are cleared away.',
  tooManyRooms: 'No more rooms can be made just now. Try again later.',
  roomCrowded: 'This room has no space for more spectators.',
  roomWornOut: 'This room has had as much of that as one game allows.',
  noSeat: 'You need a seat for that.',
  seatTaken: 'That seat is taken.',
  roomFull: 'Every seat is taken. You can stay and watch.',
  removed: 'The host has removed you from this room. You can still watch.',
  notHost: 'Only the host can do that.',
  notNow: 'That cannot be done now.',
  stale: 'The game had moved on, so that was not played.',
  illegal: 'The rules do not allow that.',
  cannotUndo: 'That can no longer be taken back.',
};

/** `reason` is the server's English, and says what to mend in a rule file or a message. */
export const refusalFrom =
  (sentences: typeof refusals) =>
  ({ code, reason }: { code: string; reason?: string }): string => {
    const sentence = Object.hasOwn(sentences, code) ? sentences[code as keyof typeof refusals] : sentences.internal;
    return reason && (code === 'badRules' || code === 'badMessage') ? `${sentence}\n${reason}` : sentence;
  };

export const en = {
  refusal: refusalFrom(refusals),
  needsBoth: 'Online play needs both attributes, such as server="wss://example.org/play" room="friday".',
  badServer: (server: string) => `“${server}” is no server's address. Write it like wss://example.org/play.`,
  badTimer: (timer: string) => `The timer cannot be “${timer}”. Give the seconds for a decision, such as 60.`,
  unreachable: (server: string) =>
    `The game server at ${server} cannot be reached. Check the address, and that it allows this site.`,
  reconnecting: 'Connection lost. Reconnecting…',
  reconnected: 'Connected again.',
  tryNow: 'Try now',

  privateRoom: 'Private room',
  openRoom: 'Open room',
  playerRange: (min: number, max: number) => (min === max ? `${min} players` : `${min} to ${max} players`),
  timer: (seconds: number | null) => (seconds ? `${duration(seconds, 'en')} a decision` : 'No time limit'),
  seats: 'Seats',
  freeSeat: 'Free seat',
  addBot: 'Add a bot',
  strengthOf: (name: string) => `Strength of ${name}`,
  yourName: 'Your name',
  join: 'Take a seat',
  standUp: 'Give up your seat',
  start: 'Start the game',
  nobodySeated: 'Take a seat or add a bot first.',
  botsWillFill: (count: number) =>
    count === 1 ? 'A bot will fill in if you start now.' : `${count} bots will fill in if you start now.`,
  waitingForHost: 'Waiting for the host to start the game.',
  houseRules: 'Rules of this game',
  lastRecord: "Save the last game's record",

  host: 'host',
  connected: 'connected',
  notConnected: 'not connected',
  standIn: 'a bot stands in',
  watching: (count: number) => (count === 1 ? '1 person is watching' : `${count} people are watching`),
  youWatch: 'You are watching.',
  remove: (name: string) => `Remove ${name}`,
  removeQuestion: (name: string) => `Remove ${name}? A bot plays their seat to the end.`,
  removeNow: 'Remove',
  seatGone: 'Your seat has moved to another device, or the host has removed you.',

  invite: 'Invite friends',
  inviteLink: 'Link to this room',
  inviteHelp: 'Whoever has the link can take a free seat, or watch.',
  thisMachineOnly: 'This link works on this machine only. To let friends on your network in, start the server with:',
  tryAlone: 'To try it alone, open the link in a private window.',
  copy: 'Copy',
  copied: 'The link is copied.',
  copyByHand: 'The link is selected. Copy it with your keyboard or a long press.',
  scan: 'The link as a QR code',
  moveSeat: 'Move your seat to another device',
  seatLink: 'Link to your seat',
  moveHelp: 'Open this on the other device. It works once, and whoever opens it gets your seat and sees your cards.',

  room: 'Room',
  chat: 'Chat',
  message: 'Message',
  send: 'Send',
  chatHelp: 'Say hello. /join takes a seat, and /start begins the game.',
  noMessages: 'No messages yet.',
  spectator: (name: string) => (name ? `${name} (watching)` : 'Spectator'),

  yourTurn: 'Your turn',
  sound: 'Play a sound on my turn',
  countdown: (seconds: number) => countdown(seconds, 'en'),
  timeLeft: 'Time left',
  leave: 'Leave the game',
  leaveQuestion: 'Leave? A bot plays your seat until you come back.',
  timedOut: 'Your time ran out, so a bot is playing your seat.',
  youLeft: 'You have left, and a bot is playing your seat.',
  comeBack: 'Take my seat back',
  rematchOffered: 'A new game is being set up.',
  toTheRoom: 'Go to the room',

  answerAhead: 'Answer ahead, in secret',
  askMe: 'Ask me each time',
  passAhead: 'Pass',
  bidUpTo: (price: string) => `Bid up to ${price}`,
  refuseDiscards: "Refuse all of this turn's discards",
};
