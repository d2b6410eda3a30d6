import type { Position } from './shapes';

export function upgradePosition<P extends Position>(position: P): P {
  if ('revision' in position) return position;
  const old = position as Position;
  return {
    ...old,
    revision: 1,
    ...(old.engine === 'haulage' && { newTrailers: Number(old.bought), auctionOwed: false }),
  } as P;
}
