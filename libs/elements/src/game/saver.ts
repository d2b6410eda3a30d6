import type { GameRecord } from '@roadbook/runtime';
import { requestPersistence } from '@roadbook/storage';
import { storage } from '../base/storage';
import { deleteSave, format, listSaves, newKey, readSave, type Save, type SavedGame } from './saved';

/** Whether one record is the other, or the same game further on. */
const continues = (later: GameRecord, earlier: GameRecord) =>
  later.seed === earlier.seed && earlier.actions.every((action, i) => action === later.actions[i]);

const timesTaken = (game?: SavedGame) => game?.recordsTaken?.length ?? 0;

/** Writes the game on one table to the browser's storage, and never over a move that it has not seen. */
export class Saver {
  /** Where the game is stored, once it is. */
  key?: string;
  /** What this tab last read or wrote there. */
  private seen?: string;
  private last?: SavedGame;
  /** Another tab moved last. Both play the bots alike, so only that one saves their moves. */
  private following = false;

  constructor(
    readonly name: string,
    private readonly request: Pick<SavedGame, 'setup' | 'query'>,
  ) {}

  /** From here on the table has this saved game, or else a new one. */
  begin(save?: Save): void {
    this.following &&= save?.key === this.key;
    this.seen = save?.text;
    if (!save) this.dropUnplayed();
    this.key = save?.key;
    this.last = save?.game;
  }

  /** Returns false if the browser refused. */
  save(record: GameRecord, { round, deciding }: Pick<SavedGame, 'round' | 'deciding'>, taken: number[]): boolean {
    const { last } = this;
    const moves = record.actions.length;
    const byPerson = last && last.record.actions.length !== moves && !record.players[last.deciding! - 1]?.bot;
    const unplayed = (last ? last.unplayed && !byPerson : !moves) || undefined;
    // The rules stay as they were first stored: an upgraded copy would no longer tell which text they came from.
    record = { ...record, ruleset: last?.record.ruleset ?? record.ruleset };
    const recordsTaken = taken.length ? taken : undefined;
    this.last = { format, saved: Date.now(), ...this.request, unplayed, round, deciding, recordsTaken, record };
    if (last?.unplayed && byPerson) void requestPersistence();
    if ((this.following &&= !byPerson && taken.length === timesTaken(last))) return true;

    const other = this.unseen();
    const theirs = other?.game?.record;
    if (theirs && continues(theirs, record)) return true;
    // Two tabs that went different ways keep a game each.
    if (other && !(theirs && continues(record, theirs))) this.key = undefined;
    const text = JSON.stringify(this.last);
    if (!storage.write((this.key ??= newKey(this.name)), text)) return false;
    this.seen = text;
    return true;
  }

  /** Calls back when another tab has moved in this game. */
  watch(moved: (save: Save) => void, signal: AbortSignal): void {
    const look = () => {
      const other = this.unseen();
      const [theirs, mine] = [other?.game?.record, this.last?.record];
      if (!other || !theirs || theirs.seed !== mine?.seed) return;
      this.seen = other.text;
      if (continues(theirs, mine) && continues(mine, theirs) && timesTaken(other.game) <= timesTaken(this.last)) return;
      this.following = true;
      moved(other);
    };
    storage.watch(undefined, look, signal);
    // A page that the Back button restores has missed what happened meanwhile.
    addEventListener('pageshow', look, { signal });
  }

  private unseen(): Save | undefined {
    return this.key && storage.read(this.key) !== this.seen ? readSave(this.key) : undefined;
  }

  /** Games that nobody played would pile up. One that bots have just finished here stays until the next has. */
  private dropUnplayed(): void {
    for (const save of listSaves((name) => name === this.name)) {
      const { game, key } = save;
      if (game?.unplayed && game.query === this.request.query && !(key === this.key && game.record.result))
        deleteSave(save);
    }
  }
}
