import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** In constant time, whatever the lengths. */
export const isSecret = (given: string, secret: string) => timingSafeEqual(digest(given), digest(secret));

export const hasBearerToken = ({ headers }: IncomingMessage, token: string) =>
  isSecret(headers.authorization ?? '', `Bearer ${token}`);
