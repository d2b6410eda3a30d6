import { InputError, type EngineName, type Ruleset, type RulesetOf } from '@roadbook/ruleset';
import { botCode, thoughtOf } from './bots';
import { GameOf, Refused } from './game';
import type { Binding } from './binding';
import { borrowBinding } from './bindings';
import { checkRevision } from './record';
import type { Choice, Position, Refusal, View } from './shapes';
import type { Price } from './script/types';
import { tune, type Tuning } from './tuning';
import type { Bot, Reason } from './types';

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
  /** From `tuningOf`. Without it, nothing that pays later has a price. */
  tuning?: Tuning;
}

const forgotten = new FinalizationRegistry((giveBack: () => void) => giveBack());

export type Game<E extends EngineName = EngineName> = GameOf<E, Rulebook<E>>;

/** A game's rules, ready to play. */
export class Rulebook<E extends EngineName = EngineName> {
  readonly ruleset: RulesetOf<E>;
  /** For a worker, which then need not fetch or compile the core. */
  readonly module: WebAssembly.Module;

  private constructor(
    private borrowed: Binding | undefined,
    private readonly giveBack: () => void,
  ) {
    this.ruleset = this.binding.ruleset as RulesetOf<E>;
    this.module = this.binding.core.module;
    forgotten.register(this, giveBack, this);
  }

  /** The Ruleset must come from the compiler or from `parseRuleset`. */
  static async open<R extends Ruleset>(ruleset: R, module?: WebAssembly.Module): Promise<Rulebook<R['engine']>> {
    const { binding, giveBack } = await borrowBinding(ruleset, module);
    return new Rulebook(binding, giveBack);
  }

  /** For this library alone. */
  get binding(): Binding {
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
    this.binding.start(players, seed, revision);
    return GameOf.begin<E, Rulebook<E>>(this, origin);
  }

  /** A stored position must come from `parsePosition`. */
  resume(position: Position<E>): Game<E> {
    if (!position?.secrets) throw new InputError('A position needs its secrets. A view cannot be played on.');
    this.binding.write(position);
    // A damaged part may be read as another, such as 0 as "none", so what the core made of it is checked too.
    this.binding.write(this.binding.readPosition());
    if (!position.result && !this.binding.legalCodes().length) throw new InputError('Nobody can act in this position.');
    return GameOf.begin<E, Rulebook<E>>(this, undefined);
  }

  /** `each` is shown the game at its start and after every action. */
  replay({ actions, ...start }: Start & { actions: readonly string[] }, each?: (game: Game<E>) => void): Game<E> {
    let game = this.start(start);
    try {
      each?.(game);
      for (const action of actions) {
        game = game.apply(action);
        each?.(game);
      }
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
    const { binding } = this;
    binding.write(view);
    return binding.legalCodes().map((code) => binding.choice(code) as Choice<E>);
  }

  /** What the viewer could do now if no rule forbade it, each with the name of that rule. */
  forbidden(view: View<E>): (Choice<E> & { rule: string })[] {
    const { binding } = this;
    return (binding.mechanics?.forbidden(binding, view) ?? []) as (Choice<E> & { rule: string })[];
  }

  /** The price of each of the game's actions for the active player, by its name, whether or not they may use it. */
  prices(view: View<E>): Map<string, Price[]> {
    const { binding } = this;
    return binding.mechanics?.prices(binding.write(view)) ?? new Map();
  }

  /** Why the viewer may not do this, or `null` if they may. */
  reason(view: View<E>, action: string): Reason<Refusal<E>> | null {
    if (view.result) return { code: 'gameOver' };
    if (view.viewer !== view.deciding) return { code: 'notYourDecision' };
    this.binding.write(view);
    const verdict = this.binding.judge(action);
    return 'code' in verdict ? (verdict as Reason<Refusal<E>>) : null;
  }

  refusal(view: View<E>, action: string): Refusal<E> | null {
    return this.reason(view, action)?.code ?? null;
  }

  /** A bot's action. Without a deadline, the same view and seed always give the same one. */
  think(view: View<E>, { bot, seed, thought, deadline = Infinity, tuning }: Thinking): string {
    const { binding } = this;
    const { core } = binding;
    const deciding = !view.result && view.viewer === view.deciding;
    const game = deciding ? binding.write(view) : undefined;
    if (!game || !binding.legalCodes().length)
      throw new InputError('A bot needs the view of the player who must decide.');
    core.call.seedBots(...binding.seed(seed, 'bots'));
    tune(binding, tuning);
    core.deadline = performance.now() + deadline;
    return binding.text(binding.codes(core.call.think(game, botCode(bot), thoughtOf(thought)))[0]);
  }

  /** A game that the viewer cannot tell from the true one, as a search imagines it. */
  sample(view: View<E>, seed: string): Game<E> {
    const { binding } = this;
    const { core } = binding;
    const game = binding.write(view);
    core.call.seedBots(...binding.seed(seed, 'bots'));
    core.setInts(binding.table, binding.wordsAt(core.call.imagine(game)));
    return GameOf.begin<E, Rulebook<E>>(this, undefined);
  }
}
