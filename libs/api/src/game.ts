import type * as engine from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';
import {
  Refused,
  type Bot,
  type Choice,
  type GameEvent,
  type GameRecord,
  type Position,
  type RecordedPlayer,
  type Result,
  type View,
  type Viewer,
} from '@roadbook/runtime';
import { InputError, type EngineName, type RulesetOf } from '@roadbook/ruleset';
import type { Narrator } from '@roadbook/words/narrator';

export interface Refusal<E extends EngineName = EngineName> {
  code: engine.Refusal<E>;
  message: string;
  /** The name of the rule that forbids it. */
  rule?: string;
}

export interface AskOptions {
  /** For the bot's own chance. By default it follows from the game's seed and length. */
  seed?: string;
  /** How much `search` thinks, as a multiple of its default. */
  thought?: number;
  /** Milliseconds after which `search` answers with what it has. */
  deadline?: number;
}

/** A game at one decision. It never changes: `apply` gives the next. Players count from 1. */
export interface Game<E extends EngineName = EngineName> {
  readonly ruleset: RulesetOf<E>;
  readonly players: readonly RecordedPlayer[];
  /** The player who must decide; `null` once the game is over. */
  readonly deciding: number | null;
  readonly result: Result | null;
  /** The deciding player's legal actions. */
  actions(): string[];
  /** The same, each taken apart. */
  choices(): Choice<E>[];
  /** Why an action is not legal, or `null` if it is. */
  refusal(action: string): Refusal<E> | null;
  /** Throws `Refused` if the action is not legal. */
  apply(action: string): Game<E>;
  /** The game before the last action, or `null` if that was final. */
  undo(): Game<E> | null;
  /** A bot's action for the deciding player. The bot sees only that player's view. */
  ask(bot: Bot, options?: AskOptions): string;
  /** What a player may know, or with `null` a spectator. */
  view(viewer: Viewer): View<E>;
  /** What the last action brought about, as far as the viewer may know. */
  events(viewer: Viewer): GameEvent<E>[];
  history(viewer: Viewer): GameEvent<E>[];
  /** The whole truth as JSON, for `resumeGame`. */
  position(): Position<E>;
  /** The game from its seed on, as JSON, for `openRecord`. */
  record(): GameRecord;
}

/** What stays the same through a game. */
export interface Sitting {
  players: readonly RecordedPlayer[];
  seed: string;
  narrator: Narrator;
}

export function publicGame<E extends EngineName>(game: engine.Game<E>, sitting: Sitting): Game<E> {
  const { rulebook, deciding, result } = game;
  const { players, narrator } = sitting;
  const refusal = (action: string) => {
    const reason = game.reason(action);
    return reason && { ...reason, message: narrator.refusal(reason.code, reason.rule) };
  };
  return Object.freeze({
    ruleset: rulebook.ruleset,
    players,
    deciding,
    result,
    actions: () => game.actions(),
    choices: () => rulebook.choices(game.view(deciding)),
    refusal,
    apply(action) {
      const refused = refusal(action);
      if (refused) throw new Refused(refused.code, action, refused.message);
      return publicGame(game.apply(action), sitting);
    },
    undo: () => game.undone && publicGame(game.undone, sitting),
    ask(bot, { seed = `${game.length} ${sitting.seed.slice(0, 100)}`, thought, deadline } = {}) {
      if (result) throw new InputError(narrator.refusal('gameOver'));
      const tuning = bot === 'random' ? undefined : tuningOf(rulebook, players.length);
      return rulebook.think(game.view(deciding), { bot, seed, thought, deadline, tuning });
    },
    view: (viewer) => game.view(viewer),
    events: (viewer) => game.events(viewer),
    history: (viewer) => game.history(viewer),
    position: () => game.position(),
    record: () => game.record([...players]),
  } satisfies Game<E>);
}
