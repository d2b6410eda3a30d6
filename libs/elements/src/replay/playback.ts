import type { Scene } from '../session/session';
import type { ReplayCursor } from './cursor';
import type { ReplayWords } from './words';

/** Whose view a replay shows: a seat's, counted from 1, or that of whoever has the turn, or nobody's. */
export type Viewpoint = number | 'active' | 'spectator';

/** The attributes that say where a replay stands. */
export interface PlaybackAttributes {
  seat?: string | number | null;
  step?: string | number | null;
  autoplay?: boolean;
}

/** A replay, as its controls see it. */
export interface Playback {
  readonly words: ReplayWords;
  readonly cursor: ReplayCursor;
  readonly scene: Scene | null;
  readonly seats: number[];
  readonly step: number;
  readonly viewpoint: Viewpoint;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  seek(step: number): void;
  advance(): void;
  watch(seat: string): void;
}
