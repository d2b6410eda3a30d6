import { run, type Compilation, type CompileOptions } from '../compile';
import { nameKey } from '../text/names';
import { Source, type Span } from '../text/source';
import { complete, type Completions } from './complete';
import { Design, type FileSpan } from './design/design';
import { hover, type Hover } from './hover';
import { Outline } from './outline';

/** Something of the compiled game: a road by its index, a card or tile by its id. */
export type Subject =
  | { place: string }
  | { road: number }
  | { deck: string; id: string }
  | { rule: string }
  | { setting: string }
  | { row: number; column: number };

/** A compilation, and answers about its text, errors or not. `file` picks an include or a base instead of the source. */
export interface Analysis extends Compilation {
  complete(offset: number, file?: string): Completions;
  hover(offset: number, file?: string): Hover | undefined;
  definition(offset: number, file?: string): FileSpan | undefined;
  /** The statement that made it. For a cell, its `blocked` line or else the table's. */
  spanOf(subject: Subject): FileSpan | undefined;
  /** For editing by hand. A text has none while some of it cannot be read. */
  design?: Design;
}

export async function analyze(content: string | Uint8Array, options: CompileOptions = {}): Promise<Analysis> {
  const { compilation, workings } = await run(content, options);
  const { loader, source: main, scope, game, layers } = workings;
  const fileSpan = ({ source, start, end }: Span): FileSpan =>
    loader.shipped.has(source)
      ? { file: source.file.replace(/\.rules$/, ''), start, end, shipped: true }
      : { file: source.file, start, end };
  const sourceOf = (file?: string) =>
    file === undefined
      ? main
      : [...loader.parsed.keys()].find((source) => fileSpan({ source, start: 0, end: 0 }).file === file);
  const outlineOf = (source: Source) => new Outline(loader.parsed.get(source) ?? []);
  const readable = game && !loader.garbled && !scope!.draft.incomplete;

  return {
    ...compilation,
    design: readable ? new Design(game, scope!, layers!, compilation.diagnostics, fileSpan) : undefined,
    complete: (offset, file) => complete(sourceOf(file) ?? new Source('', ''), offset, loader.bases.names, scope),
    hover(offset, file) {
      const source = sourceOf(file);
      return source && hover(source.text, offset, outlineOf(source), scope, game);
    },
    definition(offset, file) {
      const source = sourceOf(file);
      const words = source ? [...outlineOf(source).words.values()] : [];
      const name = words.find(({ name }) => name.start <= offset && offset <= name.end)?.name;
      if (!name) return undefined;
      const target = loader.targets.get(name);
      if (target) return fileSpan({ source: target, start: 0, end: 0 });
      const removed = [...(scope?.draft.removed ?? [])].find(([, by]) => 'name' in by && by.name === name)?.[0];
      const declared =
        scope?.namespaces.map(({ uses }) => uses.get(name)).find(Boolean) ?? scope?.places.all.get(name.key);
      const found = removed ?? declared?.name;
      return found && fileSpan(found);
    },
    spanOf(subject) {
      const node =
        'setting' in subject
          ? scope?.draft.named.setting.get(subject.setting)
          : (scope?.origins.get(originOf(subject)) ?? ('row' in subject ? scope?.origins.get('table') : undefined));
      return node && fileSpan({ ...node, start: (node.count ?? node).start, end: node.last });
    },
  };
}

function originOf(subject: Exclude<Subject, { setting: string }>): string {
  if ('deck' in subject) return `${nameKey(subject.deck)} ${subject.id}`;
  return 'row' in subject ? `blocked ${subject.row},${subject.column}` : Object.entries(subject)[0].join(' ');
}
