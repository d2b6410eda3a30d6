import type { EngineName } from '@roadbook/ruleset';
import type * as haulage from './haulage/types';
import type * as race from './race/types';

interface Shapes {
  haulage: {
    view: haulage.HaulageView;
    position: haulage.HaulagePosition;
    choice: haulage.HaulageChoice;
    event: haulage.HaulageEvent;
    refusal: haulage.HaulageRefusal;
  };
  race: {
    view: race.RaceView;
    position: race.RacePosition;
    choice: race.RaceChoice;
    event: race.RaceEvent;
    refusal: race.RaceRefusal;
  };
}

/** What one player, or a spectator, may know. */
export type View<E extends EngineName = EngineName> = Shapes[E]['view'];
/** All of a game at one decision, secrets included. */
export type Position<E extends EngineName = EngineName> = Shapes[E]['position'];
export type Choice<E extends EngineName = EngineName> = Shapes[E]['choice'];
export type GameEvent<E extends EngineName = EngineName> = Shapes[E]['event'];
export type Refusal<E extends EngineName = EngineName> = Shapes[E]['refusal'];
