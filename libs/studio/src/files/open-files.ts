import type { Files, Store, StoredFile } from './store';

export interface OpenFile extends StoredFile {
  /** The store's text, as last seen. It differs from `text` while there is something to save. */
  stored: string;
  /** Set while the store holds a change that clashes with one made here. Nothing is saved until the designer picks. */
  newer?: string;
  /** The store no longer lists it, perhaps only for the moment that another editor takes to save it. */
  gone?: boolean;
}

/** Keeps the open files and their store in step. It does one thing at a time, so a save cannot race a load. */
export class OpenFiles {
  readonly files = new Map<string, OpenFile>();
  /** Whether the last attempt to reach the store failed. */
  failing = false;
  private running?: Promise<void>;
  private again = false;
  private readonly listeners: ((texts: boolean) => void)[] = [];

  constructor(readonly store: Store) {}

  get main(): OpenFile {
    return this.files.get(this.store.main)!;
  }

  /** The game as it stands here, with whatever could not be saved. */
  get texts(): Files {
    const files = [...new Set([this.main, ...this.files.values()])];
    return files.filter(({ gone, text, stored }) => !gone || text !== stored).map(({ name, text }) => [name, text]);
  }

  read(name: string): string | undefined {
    const file = this.files.get(name);
    return file?.gone ? undefined : file?.text;
  }

  get unsaved(): boolean {
    return [...this.files.values()].some(({ text, stored }) => text !== stored);
  }

  /** The listener is told whether any text changed, or only what is saved. */
  listen(listener: (texts: boolean) => void): void {
    this.listeners.push(listener);
  }

  edit(name: string, text: string): void {
    this.files.get(name)!.text = text;
    this.tell(true);
    void this.sync();
  }

  /** Keeps a game that was only looked at, so that what is stored beside it can be found again. */
  keepGame(): void {
    try {
      if (this.store.kept === false) this.store.add!([]);
    } catch {
      // Then nothing is stored beside it either.
    }
  }

  /** Settles a clash. */
  keep(name: string, whose: 'mine' | 'theirs'): void {
    const file = this.files.get(name)!;
    file.stored = file.newer!;
    file.newer = undefined;
    this.edit(name, whose === 'mine' ? file.text : file.stored);
  }

  /** Saves what was edited, and takes in what others saved. */
  sync(): Promise<void> {
    this.again = true;
    return (this.running ??= this.work().finally(() => (this.running = undefined)));
  }

  private async work(): Promise<void> {
    while (this.again) {
      this.again = false;
      const before = [this.failing, this.unsaved].join();
      try {
        await this.saveEdits().finally(async () => this.takeIn(await this.store.load()));
        this.failing = false;
      } catch {
        this.failing = true;
      }
      if (before !== [this.failing, this.unsaved].join()) this.tell(false);
    }
  }

  private async saveEdits(): Promise<void> {
    for (const file of this.files.values()) {
      const { name, text, stored, newer, gone } = file;
      if (text === stored || newer !== undefined || gone) continue;
      if (await this.store.save(name, text, stored)) file.stored = text;
    }
  }

  private takeIn(found: StoredFile[] | undefined): void {
    if (!found) return;
    let texts = false;
    for (const file of this.files.values()) {
      const gone = file !== this.main && !found.some(({ name }) => name === file.name);
      texts ||= gone !== !!file.gone;
      file.gone = gone;
    }
    for (const now of found) {
      const file = this.files.get(now.name);
      if (file && file.text !== file.stored && file.text !== now.text) {
        file.newer = now.text === file.stored ? undefined : now.text;
      } else {
        texts ||= file?.text !== now.text;
        this.files.set(now.name, { ...now, stored: now.text });
      }
    }
    // What was typed while a file was gone can be saved now.
    this.again ||= texts;
    this.tell(texts);
  }

  private tell(texts: boolean): void {
    for (const listener of this.listeners) listener(texts);
  }
}
