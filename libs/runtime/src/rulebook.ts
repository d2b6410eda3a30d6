import { InputError, type EngineName, type Ruleset, type RulesetOf } from '@roadbook/ruleset';
import { botCode, thoughtOf } from './bots';
import { Game, Refused } from './game';
import type { Machine } from './machine';
import { borrowMachine } from './machines';
import { checkRevision } from './record';
import type { Choice, Position, Refusal, View } from './shapes';
import { upgradePosition } from './upgrade';
import type { Bot } from './types';

export interface Start {
  players: number;
  seed: string;
  /** The revision of the rules to play by: a stored game's, or else today's. */
  revision?: number;
}

export interface Thinking {
  bot: Bot;
  seed: string;
  /** A multiple of the default amount. */
  thought?: number;
  /** Milliseconds after which `search` answers with what it has. */
  deadline?: number;
}

const forgotten = new FinalizationRegistry((giveBack: () => void) => giveBack());

/** A game's rules, ready to play. */
export class Rulebook<E extends EngineName = EngineName> {
  readonly ruleset: RulesetOf<E>;
  /** For a worker, which then need not fetch or compile the core. */
  readonly module: WebAssembly.Module;

  private constructor(
    private borrowed: Machine | undefined,
    private readonly giveBack: () => void,
  ) {
    this.ruleset = this.machine.ruleset as RulesetOf<E>;
    this.module = this.machine.core.module;
    forgotten.register(this, giveBack, this);
  }

  /** The Ruleset must come from the compiler or from `parseRuleset`. */
  static async open<R extends Ruleset>(ruleset: R, module?: WebAssembly.Module): Promise<Rulebook<R['engine']>> {
    const { machine, giveBack } = await borrowMachine(ruleset, module);
    return new Rulebook(machine, giveBack);
  }

  /** For this library alone. */
  get machine(): Machine {
    if (!this.borrowed) throw new Error('This rulebook has been closed.');
    return this.borrowed;
  }

  /** Frees its memory now, not when it is collected. Its games cannot be used after this. */
  close(): void {
    if (forgotten.unregister(this)) this.giveBack();
    this.borrowed = undefined;
  }

  start({ players, seed, revision }: Start): Game<E> {
    const origin = { seed, revision: checkRevision(revision) };
    this.machine.start(players, seed, revision);
    return Game.begin(this, origin);
  }

  resume(position: Position<E>): Game<E> {
    if (!position?.secrets) throw new InputError('A position needs its secrets. A view cannot be played on.');
    this.machine.write(upgradePosition(position));
    if (!position.result && !this.machine.legalCodes().length) throw new InputError('Nobody can act in this position.');
    return Game.begin(this, undefined);
  }

  replay({ actions, ...start }: Start & { actions: readonly string[] }): Game<E> {
    let game = this.start(start);
    try {
      for (const action of actions) game = game.apply(action);
    } catch (cause) {
      if (!(cause instanceof Refused)) throw cause;
      throw new InputError(`Action ${game.length + 1}, ${JSON.stringify(cause.action)}, is not legal at that point.`, {
        cause,
      });
    }
    return game;
  }

  /** The view's actions, taken apart. */
  choices(view: View<E>): Choice<E>[] {
    if (!view.actions.length) return [];
    const { machine } = this;
    const game = machine.write(view);
    return machine.legalCodes().map((code) => machine.codec.choice(code, game) as Choice<E>);
  }

  /** Why the viewer may not do this, or `null` if they may. */
  refusal(view: View<E>, action: string): Refusal<E> | null {
    if (view.result) return 'gameOver';
    if (view.viewer !== view.deciding) return 'notYourDecision';
    this.machine.write(view);
    const verdict = this.machine.judge(action);
    return typeof verdict === 'string' ? (verdict as Refusal<E>) : null;
  }

  /** A bot's action. Without a deadline, the same view and seed always give the same one. */
  think(view: View<E>, { bot, seed, thought, deadline = Infinity }: Thinking): string {
    const { machine } = this;
    const { core, codec } = machine;
    const deciding = !view.result && view.viewer === view.deciding;
    const game = deciding ? machine.write(view) : undefined;
    if (!game || !machine.legalCodes().length)
      throw new InputError('A bot needs the view of the player who must decide.');
    core.call.seedBots(...machine.seed(seed, 'bots'));
    core.deadline = performance.now() + deadline;
    return codec.text(machine.codes(core.call.think(game, botCode(bot), thoughtOf(thought)))[0]);
  }

  /** A game that the viewer cannot tell from the true one, as a search imagines it. */
  sample(view: View<E>, seed: string): Game<E> {
    const { machine } = this;
    const { core } = machine;
    const game = machine.write(view);
    core.call.seedBots(...machine.seed(seed, 'bots'));
    core.setInts(machine.table, machine.wordsAt(core.call.imagine(game)));
    return Game.begin(this, undefined);
  }
}
