import type { Diagnostic } from '@roadbook/lang';
import type { Analysis, FileSpan, Subject } from '@roadbook/lang/editor';
import { analyze } from '@roadbook/shipped/analyze';
import type { Location, Ruleset } from '@roadbook/ruleset';
import { shippedSource } from '@roadbook/shipped/sources';
import { Editor } from './editor/editor';
import type { OpenFiles } from './files/open-files';
import type { StoredFile } from './files/store';

export type CompiledGame = Analysis & { ruleset: Ruleset };

/** The least pause in typing before the text is read again. A large game waits as long as it takes to read. */
const leastPause = 25;

/** The text in the editor, and what the language makes of it. */
export class Workspace {
  readonly editor = new Editor(
    () => this.analysis(),
    (file, text) => this.openFiles.edit(file, text),
  );
  diagnostics: Diagnostic[] = [];
  /** The last game that had no error. */
  good?: CompiledGame;
  /** A shipped game's file that was opened to show where something comes from. */
  private visiting?: StoredFile;
  private current?: Promise<Analysis>;
  private pause = leastPause;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly openFiles: OpenFiles,
    private readonly changed: () => void,
    private readonly showText: () => void,
  ) {
    this.editor.show(openFiles.main);
    openFiles.listen((texts) => {
      if (texts) {
        this.editor.show(this.fileCalled(this.editor.file) ?? openFiles.main);
        this.current = undefined;
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.analysis(), this.pause);
      }
      changed();
    });
  }

  get files(): StoredFile[] {
    // A file that is gone stays while it is being looked at, or has edits to save.
    const shown = [...this.openFiles.files.values()].filter(
      ({ name, gone, text, stored }) => !gone || name === this.editor.file || text !== stored,
    );
    return [...shown, ...(this.visiting ? [this.visiting] : [])];
  }

  get errors(): Diagnostic[] {
    return this.diagnostics.filter(({ severity }) => severity === 'error');
  }

  /** Of the text as it stands. */
  analysis(): Promise<Analysis> {
    if (this.current) return this.current;
    const { main, store } = this.openFiles;
    const began = performance.now();
    const current = analyze(main.text, { file: main.name, set: store.set, read: (path) => this.openFiles.read(path) });
    return (this.current = current).then((analysis) => {
      if (current !== this.current) return analysis;
      this.pause = Math.max(leastPause, Math.min(1000, (this.pause + performance.now() - began) / 3));
      this.diagnostics = analysis.diagnostics;
      if (analysis.ruleset) this.good = analysis as CompiledGame;
      this.editor.mark(this.diagnostics);
      this.changed();
      return analysis;
    });
  }

  async open(name: string): Promise<void> {
    if (!this.fileCalled(name))
      this.visiting = { name, text: (await shippedSource(name.replace(/\.rules$/, '')))!, writable: false };
    this.editor.show(this.fileCalled(name)!);
    this.editor.mark(this.diagnostics);
    this.changed();
  }

  async reveal({ file, start, end }: FileSpan): Promise<void> {
    this.showText();
    await this.open(file);
    this.editor.reveal(start, end);
  }

  async goTo(subject: Subject): Promise<void> {
    const span = (await this.analysis()).spanOf(subject) ?? this.good?.spanOf(subject);
    if (span) await this.reveal(span);
  }

  async fix({ file, start, end, fix }: Diagnostic): Promise<void> {
    await this.open(file);
    this.editor.change({ from: start, to: end, insert: fix });
  }

  async append(text: string, as: 'snippet' | 'text'): Promise<void> {
    this.showText();
    await this.open(this.openFiles.main.name);
    this.editor.append(text, as);
  }

  /** Rewrites the places' positions, the first of which is shown. */
  async move(places: [name: string, to: Location][]): Promise<void> {
    const analysis = await this.analysis();
    const edits = places.flatMap(([name, to]) => analysis.movePlace(name, to));
    const files = edits.map(({ file }) => file);
    for (const file of [...new Set(files)].reverse()) {
      await this.open(file);
      const own = edits.filter((edit) => edit.file === file);
      this.editor.change(own.map(({ start, end, text }) => ({ from: start, to: end, insert: text })));
    }
    const moved = (await this.analysis()).spanOf({ place: places[0][0] });
    if (moved?.file === this.editor.file) this.editor.reveal(moved.start, moved.end, false);
  }

  private fileCalled(name: string): StoredFile | undefined {
    return this.files.find((file) => file.name === name);
  }
}
