import { nameKey } from '@roadbook/lang/text';
import { limits, type Ruleset } from '@roadbook/ruleset';
import * as sheets from '@roadbook/sheets';
import { language } from '@roadbook/shell';
import { compile } from '@roadbook/shipped/compile';
import type { Workspace } from '../workspace';

export const sheetWords = { en: sheets.en, de: sheets.de }[language];

export type Target = 'new' | 'this';

export interface Outcome extends Partial<sheets.Imported> {
  /** Why the files cannot be read so. */
  refusal?: string;
  /** The game as it would be, unless it has `errors`. */
  ruleset?: Ruleset;
  errors?: string[];
}

function refusalOf(error: unknown): Outcome {
  if (error instanceof sheets.Refusal) return { refusal: error.text(sheetWords) };
  throw error;
}

/** Some files, the designer's choices on how to read them, and what comes of that. */
export class ImportSession {
  readonly title: string;
  sources: sheets.Source[] = [];
  surveys: sheets.Survey[] = [];
  options: Pick<sheets.ImportOptions, 'scale' | 'decimal'> = {};
  encoding?: string;
  target?: Target;
  /** The open game, unless it has an error or cannot be changed. */
  host?: sheets.Host;
  private unreadable?: Outcome;

  constructor(
    private readonly files: sheets.SheetFile[],
    private readonly workspace: Workspace,
  ) {
    this.title = files[0].name.replace(/(?<=.)\.\w+$/, '').slice(0, limits.name);
  }

  /** Reads the files afresh, with a best guess for each. */
  async read(encoding?: string): Promise<void> {
    const { ruleset, formulas } = await this.workspace.analysis();
    this.host = ruleset && this.workspace.openFiles.main.writable ? { ruleset, formulas } : undefined;
    this.encoding = encoding;
    try {
      [this.sources, this.unreadable] = [await sheets.readFiles(this.files, encoding), undefined];
    } catch (error) {
      [this.sources, this.unreadable] = [[], refusalOf(error)];
    }
    this.surveys = this.sources.map((source) => sheets.survey(source));
    this.target ??= this.likelyTarget();
  }

  list(index: number, as: sheets.Survey['as']): void {
    this.surveys[index] = sheets.survey(this.sources[index], { as });
  }

  /** A column serves one field, so the field that had it is left without. */
  assign(index: number, field: string, column: string): void {
    const { columns } = this.surveys[index];
    for (const other in columns) if (columns[other] === column) columns[other] = 'none';
    columns[field] = column;
  }

  async outcome(): Promise<Outcome> {
    if (this.unreadable) return this.unreadable;
    const aim = this.target === 'this' ? { into: this.host } : { game: this.title };
    let imported: sheets.Imported;
    try {
      imported = sheets.importSources(this.sources, {
        ...this.options,
        ...aim,
        readings: this.surveys,
        words: sheetWords,
      });
    } catch (error) {
      return refusalOf(error);
    }
    const { openFiles } = this.workspace;
    const { ruleset, diagnostics } = await (imported.whole
      ? compile(imported.text)
      : compile(`${openFiles.main.text}\n\n${imported.text}`, {
          file: openFiles.main.name,
          set: openFiles.store.set,
          read: (path) => openFiles.read(path),
        }));
    const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);
    return { ...imported, ruleset, errors };
  }

  /** Roads make a game of their own, unless a good part of them begin or end on the open game's board. */
  private likelyTarget(): Target {
    const ruleset = this.host?.ruleset;
    const maps = this.surveys.filter(({ as }) => as === 'board');
    if (!ruleset || !this.surveys.length) return 'new';
    if (!maps.length) return 'this';
    const known = new Set(ruleset.engine === 'haulage' ? ruleset.board.places.map(({ name }) => nameKey(name)) : []);
    const rows = maps.flatMap(({ rows }) => rows);
    return rows.filter((cells) => cells.some((cell) => known.has(nameKey(cell)))).length > rows.length / 2
      ? 'this'
      : 'new';
  }
}
