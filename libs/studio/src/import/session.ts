import { limits } from '@roadbook/ruleset';
import { de, en, type Reading, type SheetFile } from '@roadbook/sheets';
import { language } from '@roadbook/shell';
import { remote } from '@roadbook/workers/browser';
import { words } from '../words';
import type { Workspace } from '../workspace';
import type { Choices, ImportJob, Outcome } from './importer';

export const sheetWords = { en, de }[language];

/** Some files, the designer's choices on how to read them, and what comes of that. */
export class ImportSession {
  readonly title: string;
  readonly choices: Choices = { readings: [] };
  outcome: Outcome = { tables: [] };
  host: ImportJob['host'];
  private readonly worker = remote<ImportJob, Outcome>(new Worker('studio-import-worker.js', { type: 'module' }));

  constructor(
    private readonly files: SheetFile[],
    private readonly workspace: Workspace,
  ) {
    this.title = files[0].name.replace(/(?<=.)\.\w+$/, '').slice(0, limits.name);
  }

  /** Works out what the choices give. One call at a time. */
  async update(): Promise<void> {
    const { files, title, choices } = this;
    const { ruleset, formulas } = await this.workspace.analysis();
    const { main, store, texts } = this.workspace.openFiles;
    const host = (this.host =
      ruleset && main.writable
        ? { ruleset, formulas, main: main.name, set: store.set, texts: new Map(texts) }
        : undefined);
    this.outcome = await this.worker.run({ files, title, language, host, choices }).catch((error: Error) => {
      console.error(error);
      return { tables: [], refusal: words.importing.failed };
    });
    choices.target ??= this.outcome.target;
  }

  /** Other letters may make other headings, so the columns are guessed afresh. */
  decode(encoding?: string): void {
    Object.assign(this.choices, { encoding, readings: [] });
  }

  list(index: number, as: Reading['as']): void {
    this.choices.readings[index] = { as };
  }

  /** A column serves one field, so the field that had it is left without. */
  assign(index: number, field: string, column: string): void {
    const { as, columns } = this.outcome.tables[index];
    const others = Object.entries(columns).map(([other, its]) => [other, its === column ? 'none' : its]);
    this.choices.readings[index] = { as, columns: { ...Object.fromEntries(others), [field]: column } };
  }

  stop(): void {
    this.worker.stop();
  }
}
