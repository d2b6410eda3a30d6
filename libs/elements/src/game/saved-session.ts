import { randomSeed, Rulebook, type Game } from '@roadbook/runtime';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import { LocalSession } from '../session/local';
import type { LocalGame, SessionHost } from '../session/session';
import { replayed, type GameElement } from './request';
import type { Save } from './saved';
import type { Saver } from './saver';
import { named } from './seats';

/** A game at this screen that the browser keeps, and that keeps up with other tabs. */
export class SavedSession extends LocalSession {
  private readonly saveOf = new WeakMap<Game, Save>();

  /** `ruleset` is what the element asks for, which a resumed game need not have. */
  constructor(
    host: SessionHost,
    private readonly element: GameElement,
    private readonly saver: Saver,
    private readonly ruleset?: Ruleset,
  ) {
    let refused = false;
    super(host, {
      seed: element.seed ? String(element.seed) : undefined,
      keep(record, view, recordsTaken) {
        const before = refused;
        refused = !saver.save(record, view, recordsTaken);
        if (refused && !before) host.notify(host.words.cannotSave);
      },
    });
  }

  start({ game, players }: LocalGame): Promise<void> {
    return this.load({ game, players: named(players, this.element.names) });
  }

  async resume(save: Save): Promise<void> {
    const local = await replayed(save.game!.record, this.ruleset);
    this.saveOf.set(local.game, save);
    await this.start(local);
  }

  /** Shows the moves that another tab made. */
  catchUp(save: Save): void {
    const { record } = save.game!;
    try {
      const game = this.scene!.rulebook.replay({ ...record, players: record.players.length });
      this.saveOf.set(game, save);
      this.begin(game);
    } catch (error) {
      this.host.fail(error);
    }
  }

  /** The next game is played by the element's rules, if the last had an earlier edition of them. */
  override async again(): Promise<void> {
    const { ruleset } = this;
    const { rulebook, players } = this.scene!;
    if (ruleset?.title !== rulebook.ruleset.title || JSON.stringify(ruleset) === JSON.stringify(rulebook.ruleset))
      return super.again();
    const { min, max } = ruleset.settings.players;
    if (players.length < min || players.length > max)
      throw new InputError(this.host.words.seatCount(ruleset.title, min, max, players.length));
    const seed = String(this.element.seed || randomSeed());
    await this.load({
      game: (await Rulebook.open(ruleset)).start({ players: players.length, seed }),
      players: [...players],
    });
  }

  async savedGames(close: () => Promise<void>) {
    const { savedGamesDialog } = await import('./saved-games');
    return savedGamesDialog(this.host, this.saver, (save) => this.resume(save), close);
  }

  protected override begin(game: Game): void {
    const save = this.saveOf.get(game);
    this.saver.begin(save);
    super.begin(game, save?.game?.recordsTaken);
  }
}
