import { Arena, Flag, HANDS_HEADER, Hands, Ints, List, blank, inside, resized } from './memory';

/** The bytes of a position. `Game` gives them their meaning. */
export type Position = usize;

/** What every game's rules begin with: the layout of a position, and the few positions that all work is done on. */
@unmanaged
export class Rules extends Arena {
  positionBytes: i32;
  chanceAt: i32;
  /** A position before set-up. */
  empty: Position;
  /** The position that TypeScript reads and writes. */
  table: Position;
  /** What a bot is shown, the world that a search imagines from that, and its rollout there. */
  seen: Position;
  world: Position;
  rollout: Position;
  /** The world that greedy imagines, and after it a position for each trial within a trial. */
  trials: Position;
  /** For each space or cell, how often a piece has entered it on the table. A playtest reads and clears it. */
  visits: Ints;
  boardSize: i32;
  /** Whether playouts or searches have run, so that the same positions will come up again and again. */
  cacheReach: Flag;
  /** What the engine's bots work out before any game, and what they have learned by playing. */
  forBots: usize;
  tuning: usize;

  /** Makes every position `bytes` longer, and says where they begin. */
  reserve(bytes: i32): i32 {
    const offset = this.positionBytes;
    this.positionBytes += (bytes + 3) & ~3;
    this.empty = resized(this.empty, this.positionBytes);
    blank(inside<List, Position>(this.empty, offset), this.positionBytes - offset);
    return offset;
  }

  reserveInts(count: i32, value: i32 = 0): i32 {
    const offset = this.reserve(4 * count);
    for (let i = 0; i < count; i++) inside<Ints, Position>(this.empty, offset)[i] = value;
    return offset;
  }

  reserveList(capacity: i32): i32 {
    const offset = this.reserve(<i32>offsetof<List>() + 4 * capacity);
    inside<List, Position>(this.empty, offset).capacity = capacity;
    return offset;
  }

  reserveHands<T>(capacity: i32): i32 {
    const offset = this.reserve(HANDS_HEADER + <i32>offsetof<T>() * capacity);
    inside<Hands<T>, Position>(this.empty, offset).capacity = capacity;
    return offset;
  }
}
