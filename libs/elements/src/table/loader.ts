import type { Rulebook } from '@roadbook/runtime';
import { hasMechanics, type EngineName } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { narratorFor, type Narrator } from '@roadbook/words/narrator';
import type { Frame, GameModule, GameTable } from './game-table';
import type { TableHost } from './host';

const modules: { [E in EngineName]: () => Promise<GameModule<E>> } = {
  haulage: () => import('../haulage'),
  race: () => import('../race'),
};

const moduleOf = <E extends EngineName>(engine: E): Promise<GameModule<E>> => modules[engine]();

/** Loads the game's own table, and its narrator, for a frame's rules and language. */
export class TableLoader {
  table?: GameTable;
  narrator!: Narrator;

  private request?: { rulebook: Rulebook; language: Language };
  private dropStyles?: () => void;

  constructor(private readonly frame: Frame & { element: TableHost }) {}

  /** Whether that table is there, or on its way. */
  isFor(rulebook: Rulebook, language: Language): boolean {
    return this.request?.rulebook === rulebook && this.request.language === language;
  }

  /** False if the table was no longer wanted when it came. */
  async load(): Promise<boolean> {
    const { frame } = this;
    const request = (this.request = { rulebook: frame.scene.rulebook, language: frame.language });
    const { ruleset } = request.rulebook;
    const [{ openTable }, narrator] = await Promise.all([
      hasMechanics(ruleset) ? import('./mechanics') : moduleOf(ruleset.engine),
      narratorFor(ruleset, request.language),
    ]);
    if (request !== this.request) return false;
    this.narrator = narrator;
    const table = await openTable(frame);
    if (request !== this.request) {
      table.close?.();
      return false;
    }
    this.table = table;
    this.dropStyles = frame.element.adopt(table.styles);
    table.changed();
    return true;
  }

  clear(): void {
    this.table?.close?.();
    this.dropStyles?.();
    this.table = this.request = this.dropStyles = undefined;
  }
}
