import type { Spent } from '@roadbook/protocol';
import { countdown, duration } from './duration';

const refusals = {
  offline: 'The game server cannot be reached.',
  badMessage: 'The server could not accept that.',
  version:
    'This page and the server are of different versions. Reload the page. If that does not help: Update Roadbook.',
  tooFast: 'That was too quick for the server. Wait a moment.',
  busy: 'The server is busy. Try again in a moment.',
  storage: 'The server could not save that, so nothing has changed. Try again in a moment.',
  internal: 'Something went wrong on the server.',
  unreadable: 'The server cannot read this room.',
  notYourRoom: 'This room belongs to another site, so the rules of this page do not hold in it.',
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
    return reason && ['badRules', 'badMessage', 'unreadable', 'roomWornOut'].includes(code)
      ? `${sentence}\n${reason}`
      : sentence;
  };

export const en = {
  refusal: refusalFrom(refusals),
  needsBoth: 'Online play needs both attributes, such as server="wss://example.org/play" room="friday".',
  badServer: (server: string) => `“${server}” is no server's address. Write it like wss://example.org/play.`,
  badTimer: (timer: string) => `The timer cannot be “${timer}”. Give the seconds for a decision, such as 60.`,
  unreachable: (server: string) => `The game server at ${server} cannot be reached. Still trying…`,
  originRefused: (origin: string) => `The game server does not allow this site. Start it with --origin ${origin}`,
  unsentMove: (move: string) => `Waiting to be sent: ${move}`,
  unsentLine: '(waiting to be sent)',
  oneMoveAtATime: 'Your last move is still waiting to be sent, so this one was not played.',
  reconnecting: 'Connection lost. Reconnecting…',
  reconnected: 'Connected again.',
  tryNow: 'Try now',

  privateRoom: 'Private room',
  openRoom: 'Open room',
  playerRange: (min: number, max: number) => (min === max ? `${min} players` : `${min} to ${max} players`),
  timer: (seconds: number | null) => (seconds ? `${duration(seconds, 'en')} a decision` : 'No time limit'),
  seats: 'Seats',
  together: 'You all play together, against the game.',
  teams: (count: number) => `${count} teams are seated in turn, from whoever begins.`,
  team: (team: number) => `Team ${team}`,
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
  lastGame: 'The last game',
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
  replaceQuestion: (name: string) => `Let a bot play for ${name} until they are back?`,
  replaceNow: 'Hand to a bot',
  freeNow: 'Free the seat',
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
  claims: {
    used: 'That link to a seat has been used already. Make a new one on the device that has the seat.',
    seated: 'You have another seat in this room, so that link was not used.',
  },
  seatNotKept:
    'This browser cannot save your seat: its storage is full or blocked. Copy the link to your seat before you leave.',
  safariForgets:
    'Safari forgets your seat after seven days without a visit here. Keep the link to your seat somewhere safe.',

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
  botPlayed: (moves: number) => `While you were away, a bot made ${moves === 1 ? '1 move' : `${moves} moves`} for you.`,
  wentOn: 'The game went on while you were away.',
  whatHappened: 'What happened',
  dismiss: 'Got it',
  spent: (limit: Spent) =>
    `This game ${{ actions: 'has had more moves', gameBytes: 'needs more memory', gameMs: 'needs more computing time', viewBytes: 'has grown larger' }[limit]} than the server allows, and was ended. You can play on from its record.`,
  slowed: 'This game uses all its share of the server, so moves take longer.',
  expired: 'This game stood still for too long, and was ended. You can play on from its record.',
  keepRecord: 'Save the record',
  deserted: 'The players have left this room.',
  newGame: 'Start a new game',
  clearableIn: (minutes: number) => `They may yet come back. Try again in ${duration(minutes * 60, 'en')}.`,
  rematchOffered: 'A new game is being set up.',
  toTheRoom: 'Go to the room',

  answerAhead: 'Answer ahead, in secret',
  askMe: 'Ask me each time',
  passAhead: 'Pass',
  bidUpTo: (price: string) => `Bid up to ${price}`,
  refuseDiscards: "Refuse all of this turn's discards",
};
