import { bots } from '@roadbook/runtime';
import { limits } from '@roadbook/ruleset';
import { z } from 'zod';
import { messageLimits } from './limits';

/** Control characters, halves of a character, and the marks that would turn the text around it backwards. */
const unprintable = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;
const line = (most: number) =>
  z
    .string()
    .max(most)
    .transform((text) => text.replace(unprintable, ' ').normalize().trim());

const count = z.int().min(0);
const seat = z.int().min(1).max(limits.players);
const bot = z.enum(bots);
const name = line(messageLimits.name);
const token = z.string().regex(/^[\w-]{22,128}$/, 'A token is 22 to 128 random letters, digits, - or _');
const room = z
  .string()
  .max(messageLimits.room)
  .regex(/^[\p{L}\p{M}\p{N}_.: -]+$/u, "A room's name is made of letters, digits, spaces and _ . : -")
  .normalize();
const game = z.string().max(255);
const set = z
  .record(z.string().max(limits.name), z.string().max(200))
  .refine((given) => Object.keys(given).length <= messageLimits.settings, 'Too many settings');

const setUp = {
  rules: z.union([z.object({ game }), z.object({ text: z.string(), files: z.record(game, z.string()).optional() })]),
  set: set.optional(),
  seats: z.array(bot.nullable()).min(1).max(limits.players).optional(),
  timer: z.int().min(1).max(messageLimits.timer).optional(),
};

const request = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ id: count, type: z.literal(type), ...shape });

/** All that a client may send. Unknown fields are ignored, so that later clients can add some. */
export const requestSchema = z.discriminatedUnion('type', [
  request('hello', { version: z.int() }),
  request('ping', {}),
  request('list', {}),
  request('rules', { game }),
  request('status', { rooms: z.array(z.object({ room, token })).max(messageLimits.rooms) }),
  request('create', {
    token,
    room: room.optional(),
    ...setUp,
    name: name.optional(),
    listed: z.boolean().optional(),
  }),
  request('enter', {
    room,
    token,
    claim: token.optional(),
    known: z.object({ rules: z.string().max(64), step: count, viewer: seat.nullable(), events: count }).optional(),
  }),
  request('join', { name, seat: seat.optional() }),
  request('leave', {}),
  request('back', {}),
  request('seat', { seat, bot: bot.nullable() }),
  request('remove', { seat }),
  request('replace', { seat }),
  request('allowClaim', { claim: token }),
  request('configure', setUp),
  request('start', {}),
  request('act', { step: count, action: z.string().max(messageLimits.action) }),
  request('undo', { step: count }),
  request('ahead', { step: count, upTo: z.int().min(0).max(5).nullable() }),
  request('chat', { text: line(messageLimits.chat), name: name.optional(), key: z.string().max(32).optional() }),
  request('history', { before: count }),
  request('rematch', {}),
  request('record', { earlier: count.max(1000).optional() }),
]);
