import { createHash } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { compile } from '@roadbook/shipped/compile';
import { decode, encode } from '@roadbook/ruleset/encoding';
import { InputError, limits } from '@roadbook/ruleset';
import { createFile, replaceFile } from '../files';
import { readNamed, readRules } from '../rules';

export interface GameFile {
  /** As the language names it, from the first file's folder. */
  name: string;
  text: string;
  writable: boolean;
}

interface Reading {
  stamp: string;
  files: GameFile[];
}

/**
 * How many milliseconds the files must stay as they are to count as saved. Many editors empty a file and then fill it,
 * and to show the empty one would cost the studio all that it can undo.
 */
const settling = { usual: 10, emptied: 2000 };

/** The editor knows one kind of line break. */
const textOf = (bytes: Uint8Array) => decode(bytes).text.replace(/\r\n?/g, '\n');

/** In the encoding, and with the line breaks, that the file had. */
function bytesLike(before: Uint8Array, text: string): Uint8Array {
  const old = decode(before);
  return encode(old.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text, old);
}

/** Changes whenever the file does, even if an editor puts a new one in its place. */
function markOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return 'none';
  }
}

/** A rule file on disk, with the files that it includes or is a variant of. */
export class GameFiles {
  readonly main: string;
  readonly folder: string;
  /** How each path stood when it was last read, whether or not there was a file. */
  private marks = new Map<string, string>();
  private last?: Reading;
  private looking?: Promise<Reading>;

  constructor(path: string) {
    if (readNamed(path).length > limits.sourceBytes) {
      throw new InputError(`${path} is too large: the limit is ${limits.sourceBytes / 2 ** 20} MB.`);
    }
    this.main = basename(path);
    this.folder = realpathSync(dirname(resolve(path)));
  }

  /** The files as they are now, and a stamp that is the same as long as they are. */
  look(): Promise<Reading> {
    return (this.looking ??= this.readSettled().finally(() => (this.looking = undefined)));
  }

  /** Writes only one of the game's own files, and only if it still reads as it `was`. */
  async save(name: string, text: string, was: string): Promise<'saved' | 'newer' | 'foreign'> {
    const { files } = await this.look();
    const path = resolve(this.folder, name);
    if (name === this.main && !existsSync(path)) {
      createFile(path, text);
      return 'saved';
    }
    if (!files.some((file) => file.name === name && file.writable)) return 'foreign';
    const before = readRules(path);
    if (!before || textOf(before) !== was) return 'newer';
    replaceFile(path, bytesLike(before, text));
    return 'saved';
  }

  /**
   * The page can make the game include any path. So it is shown only rule files and the visible files in the game's
   * folder, and may change only what is both.
   */
  private accessTo(name: string): 'write' | 'read' | undefined {
    if (name === this.main) return 'write';
    const path = realpathSync(resolve(this.folder, name));
    const beside = path.startsWith(this.folder + sep) && !path.slice(this.folder.length).includes(`${sep}.`);
    const isRules = /\.rules$/i.test(path);
    return beside && isRules ? 'write' : beside || isRules ? 'read' : undefined;
  }

  private get changed(): boolean {
    return [...this.marks].some(([path, mark]) => markOf(path) !== mark);
  }

  private async readSettled(): Promise<Reading> {
    const { last } = this;
    if (last && !this.changed) return last;
    // If reading fails, the next look must not take the old texts for the new ones.
    this.last = undefined;
    const filled = new Set(last?.files.flatMap(({ name, text }) => (text ? name : [])));
    for (;;) {
      const now = await this.readAll();
      const wait = now.files.some(({ name, text }) => !text && filled.has(name)) ? settling.emptied : settling.usual;
      for (let waited = 0; waited < wait && !this.changed; waited += settling.usual) await pause(settling.usual);
      if (!this.changed) return (this.last = now);
    }
  }

  private async readAll(): Promise<Reading> {
    const marks = (this.marks = new Map<string, string>());
    const files = new Map<string, GameFile>();
    const read = (name: string) => {
      const path = resolve(this.folder, name);
      marks.set(path, markOf(path));
      const access = existsSync(path) && this.accessTo(name);
      const bytes = access && readRules(path);
      if (bytes)
        files.set(name, {
          name,
          text: textOf(bytes),
          writable: access === 'write' && bytes.length <= limits.sourceBytes,
        });
      return files.get(name)?.text;
    };
    await compile(read(this.main) ?? '', { file: this.main, read });
    const list = [...files.values()];
    return { stamp: createHash('sha256').update(JSON.stringify(list)).digest('hex'), files: list };
  }
}
