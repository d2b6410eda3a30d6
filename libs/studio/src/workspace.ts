import type { Diagnostic } from '@roadbook/lang';
import {
  Refusal,
  spliced,
  type Analysis,
  type Change,
  type Design,
  type FileSpan,
  type Subject,
} from '@roadbook/lang/editor';
import { analyze } from '@roadbook/shipped/analyze';
import type { Ruleset } from '@roadbook/ruleset';
import { shippedSource } from '@roadbook/shipped/sources';
import { changeBetween } from './editor/changes';
import { Editor } from './editor/editor';
import type { OpenFiles } from './files/open-files';
import type { Files, StoredFile } from './files/store';
import { hand } from './words';

export type CompiledGame = Analysis & { ruleset: Ruleset };

/** What the workspace asks of the page around it. */
export interface Frame {
  changed(): void;
  showText(): void;
  tell(message: string): void;
}

/** The least pause in typing before the text is read again. A large game waits as long as it takes to read. */
const leastPause = 25;

/** The text in the editor, and what the language makes of it. */
export class Workspace {
  readonly editor = new Editor(
    () => this.analysis(),
    (name) => this.fileCalled(name),
    (file, text) => this.openFiles.edit(file, text),
  );
  diagnostics: Diagnostic[] = [];
  /** The last game that had no error. */
  good?: CompiledGame;
  /** Of the last text that could be read, errors or not. */
  design?: Design;
  /** Whether the text has since become one that cannot be. */
  behind = false;
  /** A shipped game's file that was opened to show where something comes from. */
  private visiting?: StoredFile;
  private current?: Promise<Analysis>;
  private pause = leastPause;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly openFiles: OpenFiles,
    readonly frame: Frame,
  ) {
    this.editor.show(openFiles.main);
    openFiles.listen((texts) => {
      if (texts) {
        this.editor.show(this.fileCalled(this.editor.file) ?? openFiles.main);
        this.current = undefined;
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.analysis(), this.pause);
      }
      frame.changed();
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
    const began = performance.now();
    const current = this.analyze((path) => this.openFiles.read(path));
    return (this.current = current).then((analysis) => {
      if (current !== this.current) return analysis;
      this.pause = Math.max(leastPause, Math.min(1000, (this.pause + performance.now() - began) / 3));
      this.diagnostics = analysis.diagnostics;
      if (analysis.ruleset) this.good = analysis as CompiledGame;
      this.design = analysis.design ?? this.design;
      this.behind = !analysis.design;
      this.editor.mark(this.diagnostics);
      this.frame.changed();
      return analysis;
    });
  }

  /** Of other texts for the game's files. */
  analyze(read: (path: string) => string | undefined): Promise<Analysis> {
    const { main, set } = this.openFiles.store;
    return analyze(read(main) ?? '', { file: main, set, read });
  }

  async open(name: string): Promise<void> {
    if (!this.fileCalled(name))
      this.visiting = { name, text: (await shippedSource(name.replace(/\.rules$/, '')))!, writable: false };
    this.editor.show(this.fileCalled(name)!);
    this.editor.mark(this.diagnostics);
    this.frame.changed();
  }

  async reveal({ file, start, end }: FileSpan): Promise<void> {
    this.frame.showText();
    await this.open(file);
    this.editor.reveal(start, end);
  }

  async goTo(subject: Subject): Promise<void> {
    const span = (await this.analysis()).spanOf(subject) ?? this.good?.spanOf(subject);
    if (span) await this.reveal(span);
  }

  /** Shows a line, if the text is in sight. The focus stays where it is. */
  async point({ file, start, end }: FileSpan): Promise<void> {
    if (!this.editor.element.offsetParent) return;
    await this.open(file);
    this.editor.reveal(start, end, false);
  }

  /** A fix holds only for the text in which its fault was found. */
  async fix(diagnostic: Diagnostic): Promise<void> {
    const { diagnostics } = await this.latest();
    if (diagnostics.includes(diagnostic)) this.editor.change([{ ...diagnostic, text: diagnostic.fix! }]);
  }

  /** A snippet goes into the file that is open, and an import into the game's own. */
  async append(text: string, as: 'snippet' | 'text'): Promise<void> {
    if (as === 'text') await this.open(this.openFiles.main.name);
    this.editor.append(text, as);
  }

  /** Makes changes by hand, as one step to undo. If it cannot, it says why and gives false. */
  async change(...changes: Change[]): Promise<boolean> {
    const refuse = (message: string) => (this.frame.tell(message), false);
    let asked;
    let design;
    // Nothing may be awaited between the last look at the text and the edit.
    do ({ design } = await (asked = this.analysis()));
    while (asked !== this.current);
    if (!design) return refuse(hand.unreadable);
    try {
      const edits = design.edits(changes);
      const locked = edits.find(({ file }) => !this.fileCalled(file)?.writable);
      if (locked) return refuse(hand.locked(locked.file));
      this.editor.change(edits);
    } catch (error) {
      if (error instanceof Refusal) return refuse(hand.refusals[error.reason](error.subject));
      throw error;
    }
    this.frame.tell('');
    await this.latest();
    return true;
  }

  /** What the game would be after these changes. It throws a `Refusal` where `change` would give false. */
  async trial(...changes: Change[]): Promise<Analysis> {
    const edits = (await this.latest()).design?.edits(changes) ?? [];
    return this.analyze((path) => {
      const text = this.openFiles.read(path);
      return (
        text &&
        spliced(
          text,
          edits.filter(({ file }) => file === path),
        )
      );
    });
  }

  /** Gives the files these texts, as one step to undo. Gives the name of one that cannot be written, if there is one. */
  async restore(files: Files): Promise<string | undefined> {
    const { openFiles } = this;
    const missing = files.filter(([name]) => !openFiles.files.has(name));
    if (missing[0]) openFiles.store.add?.(missing);
    await openFiles.sync();
    const differing = files.filter(([name, text]) => this.fileCalled(name)?.text !== text);
    const locked = differing.find(([name]) => !this.fileCalled(name)?.writable);
    if (locked) return locked[0];
    this.editor.change(
      differing.map(([file, text]) => {
        const { from, to, insert } = changeBetween(this.fileCalled(file)!.text, text);
        return { file, start: from, end: to, text: insert };
      }),
    );
  }

  /** Of the text once the changes under way are made. */
  async latest(): Promise<Analysis> {
    const asked = this.analysis();
    const analysis = await asked;
    return asked === this.current ? analysis : this.latest();
  }

  private fileCalled(name: string): StoredFile | undefined {
    return this.files.find((file) => file.name === name);
  }
}
