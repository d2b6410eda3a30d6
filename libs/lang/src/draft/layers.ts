import { limits } from '@roadbook/ruleset';
import { Stopped, whereIs, type Report } from '../report';
import { parse } from '../syntax/parser';
import { examples, type Header, type Name, type Statement } from '../syntax/tree';
import { quote } from '../text/names';
import { clipped, figure, listed } from '../text/prose';
import { Source, type Span } from '../text/source';
import { resolvePath, samePath } from './paths';

type Content = string | Uint8Array;

/** Gives a file's content, or nothing if there is no such file. It may throw, with a plain reason. */
export type Read = (path: string) => Content | undefined | Promise<Content | undefined>;

/** The games that a variant can name without a path, such as the shipped ones. */
export interface Bases {
  names: readonly string[];
  /** The text of a base or of a file that it includes, by its name without `.rules`. */
  read(name: string): ReturnType<Read>;
}

/** A game or one variant of it: a file's statements, with those of its includes in their places. */
export interface Layer {
  header: Header;
  statements: Statement[];
  /** An include could not be read, so much that seems to be missing may not be. */
  incomplete?: boolean;
}

export const mostFiles = 256;

/** Reads a file, its includes and the games that it is a variant of. */
export class Loader {
  /** The paths handed to `read`, found or not: what to watch for changes. */
  readonly files: string[] = [];
  /** The file that each include or base names. */
  readonly targets = new Map<Name, Source>();
  /** Each file that was read, with its own statements. */
  readonly parsed = new Map<Source, Statement[]>();
  readonly shipped = new Set<Source>();
  /** Whether the parser found a fault in any file. */
  garbled = false;
  private bytes = 0;
  private opened = 0;

  constructor(
    private readonly report: Report,
    private readonly read?: Read,
    readonly bases: Bases = { names: [], read: () => undefined },
  ) {}

  async admit(file: string, content: Content, namedAt?: Span): Promise<Source> {
    const isText = typeof content === 'string';
    this.bytes +=
      isText && content.length <= limits.sourceBytes ? new TextEncoder().encode(content).length : content.length;
    const start = { source: new Source(file, ''), start: 0, end: 0 };
    if (this.bytes > limits.sourceBytes) {
      const limit = `${limits.sourceBytes / 2 ** 20} MB of source in all (${figure(limits.sourceBytes)} bytes)`;
      this.report.stop(namedAt ?? start, `There is too much text: the limit is ${limit}.`);
    }
    const { text, encoding } = isText
      ? { text: content }
      : (await import('@roadbook/ruleset/encoding')).decode(content);
    if (/^(\{\\rtf|PK\cC\cD|%PDF-)/.test(text) || text.slice(0, 1024).includes('\0')) {
      this.report.stop(start, 'This file is not plain text. Save it as plain text, in UTF-8 if there is a choice.');
    }
    const source = new Source(file, text);
    const accent = encoding === 'windows-1252' && /(?:(?!\p{ASCII})\p{L})+/u.exec(text);
    if (accent) {
      const span = { source, start: accent.index, end: accent.index + accent[0].length };
      this.report.warn(span, 'This file was read as Windows-1252, which may give the wrong letters. Save it as UTF-8.');
    }
    return source;
  }

  /** The game first, and last the variant that `source` holds. */
  async layers(source: Source): Promise<Layer[]> {
    const layers: Layer[] = [];
    const chain = [source];
    for (;;) {
      const layer = await this.layer(chain.at(-1)!);
      const { kind, of } = layer.header;
      layers.unshift(layer);
      if (kind === 'game') return layers;
      const base = of && (await this.open(of, chain, 'variant'));
      if (!base) throw new Stopped();
      chain.push(base);
    }
  }

  private async layer(source: Source): Promise<Layer> {
    const statements: Statement[] = [];
    const included = new Set<string>();
    let incomplete = false;
    const take = async (chain: Source[]) => {
      const { errors } = this.report;
      const own = parse(chain.at(-1)!, this.report);
      this.garbled ||= this.report.errors > errors;
      this.parsed.set(chain.at(-1)!, own);
      for (const statement of own) {
        if (statement.kind !== 'include' || statement.remove || statement.count) {
          statements.push(statement);
          continue;
        }
        const file = await this.open(statement.path, chain, 'include');
        if (!file) incomplete = true;
        else if (included.has(file.file))
          this.report.warn(statement.path, 'This file is already included, and counts once.');
        else await take([...chain, (included.add(file.file), file)]);
      }
    };
    await take([source]);

    const isHeader = (statement: Statement): statement is Header => /^(game|variant)$/.test(statement.kind);
    const header = statements.filter(isHeader).find((header) => header.source === source);
    if (!header) {
      const fix = `Begin it with a line like ${examples.game}, or ${examples.variant}. If another file includes it, check that one.`;
      this.report.stop({ source, start: 0, end: 0 }, `This file does not say which game it is. ${fix}`);
    }
    for (const other of statements.filter(isHeader)) {
      if (other === header) continue;
      const fix =
        other.source === source ? 'Remove one of the two.' : 'To build on a whole game, write a variant of it.';
      this.report.error(other, `The game is already named ${whereIs(header, other)}. ${fix}`);
    }
    return { header, statements: statements.filter((statement) => !isHeader(statement)), incomplete };
  }

  private async open(name: Name, chain: Source[], how: 'include' | 'variant'): Promise<Source | undefined> {
    const { report } = this;
    if (++this.opened > mostFiles) report.stop(name, `There are too many files: the limit is ${mostFiles}.`);
    if (chain.length > limits.nesting) {
      report.stop(name, `These ${how}s are nested too deeply: the limit on nesting is ${limits.nesting}.`);
    }
    const byName = how === 'variant' && this.bases.names.includes(name.key);
    const isShipped = byName || this.shipped.has(name.source);
    const path = byName ? `${name.key}.rules` : resolvePath(name.source.file, name.text);
    const loop = chain.findIndex((file) => samePath(file.file) === path && this.shipped.has(file) === isShipped);
    if (loop >= 0) {
      const files = [...chain.slice(loop).map(({ file }) => file), path].join(' -> ');
      const fault =
        how === 'include' ? 'This include makes a cycle' : 'A game cannot be a variant of itself. This is a cycle';
      return report.error(name, `${fault}: ${files}.`);
    }
    const content = isShipped ? await this.bases.read(path.replace(/\.rules$/, '')) : await this.fetch(path, name, how);
    if (content === undefined) return undefined;
    const source = await this.admit(path, content, name);
    if (isShipped) this.shipped.add(source);
    this.targets.set(name, source);
    return source;
  }

  private async fetch(path: string, name: Name, how: 'include' | 'variant'): Promise<Content | undefined> {
    const { report, read } = this;
    const shown = quote(clipped(name.text));
    if (read) {
      this.files.push(path);
      try {
        const content = await read(path);
        if (content !== undefined) return content;
      } catch (error) {
        return report.error(name, `The file ${shown} cannot be read: ${(error as Error).message}`);
      }
    }
    const meant = how === 'variant' && report.nearest(name.key.replace(/^\.\/|\.rules$/g, ''), this.bases.names);
    if (meant) return report.error(name, `No game is called ${shown}. Did you mean "${meant}"?`, quote(meant));
    const games = listed(this.bases.names.map(quote), 'or') || 'a base that the compiler was given';
    if (how === 'variant' && (!read || !/[./\\]/.test(name.text))) {
      const other = read ? ', or a file such as "./ring.rules"' : '. Other files cannot be read here';
      return report.error(name, `No game is called ${shown}. A variant can be of ${games}${other}.`);
    }
    if (!read) return report.error(name, `Other files cannot be read here. Put the text of ${shown} into this one.`);
    return report.error(
      name,
      `There is no file ${shown}.${path === samePath(name.text) ? '' : ` It was looked for at ${clipped(path, 200)}.`}`,
    );
  }
}
