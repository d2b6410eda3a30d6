import type { Location } from '@roadbook/ruleset';
import { run, type Compilation, type CompileOptions } from '../compile';
import type { PlaceNode } from '../syntax/tree';
import { nameKey } from '../text/names';
import { Source, type Span } from '../text/source';
import { complete, type Completions } from './complete';
import { hover, type Hover } from './hover';
import { movePlace } from './move';
import { Outline } from './outline';

/** Offsets in a file's text. In a shipped game, `file` is its name. */
export interface FileSpan {
  file: string;
  start: number;
  end: number;
  shipped?: true;
}

/** What to write in place of a span. */
export interface Edit extends FileSpan {
  text: string;
}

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
  /** A base is never edited: its place is removed and declared again in the variant. */
  movePlace(name: string, to: Location): Edit[];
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

  return {
    ...compilation,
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
    movePlace(name, to) {
      const node = scope?.origins.get(`place ${scope.places.all.get(nameKey(name))?.name.text}`);
      if (!node || node.broken) return [];
      const { span, text } = movePlace(node as PlaceNode, to, layers!.at(-1)!);
      return [{ ...fileSpan(span), text }];
    },
  };
}

function originOf(subject: Exclude<Subject, { setting: string }>): string {
  if ('deck' in subject) return `${nameKey(subject.deck)} ${subject.id}`;
  return 'row' in subject ? `blocked ${subject.row},${subject.column}` : Object.entries(subject)[0].join(' ');
}
