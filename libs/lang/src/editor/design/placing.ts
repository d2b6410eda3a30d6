/* Where new lines go. */
import type { Layer } from '../../draft/layers';
import type { Block, Statement } from '../../syntax/tree';
import { nameKey } from '../../text/names';
import { safeName } from './fields';
import { indentAt, insertion, lineEndOf, lineStartAt, nextLineAt, type Splice } from './splice';

export interface NewLine {
  /** `settings`, `board` or a deck's name. Without one, the line stands in no block. */
  block?: string;
  /** It follows the last line of this kind. Without one it goes to the end. */
  kind?: Statement['kind'];
  text: string;
}

/** Each goes into the last block of its name that has its `}` on a line of its own, or else into a new one. */
export function placeLines(lines: NewLine[], { header, statements }: Layer): Splice[] {
  const splices: Splice[] = [];
  const atEnd = new Map<string | Statement['kind'] | NewLine, string[]>();
  const gapped = new Set<Statement>();
  for (const line of lines) {
    const { block: name, kind, text } = line;
    const block = statements.findLast(
      (node): node is Block =>
        node.kind === 'block' &&
        node.name.key === nameKey(name ?? '') &&
        indentAt(node.source.text, node.last - 1) !== undefined,
    );
    const siblings = name ? (block?.statements ?? []) : statements;
    const anchor = siblings.findLast((node) => node.kind === kind && nextLineAt(node.source.text, node.last));
    const host = anchor ?? block;
    if (!host) {
      const key = name ? `block ${name}` : (kind ?? line);
      atEnd.set(key, [...(atEnd.get(key) ?? []), text]);
      continue;
    }
    const file = host.source.text;
    const lineEnd = lineEndOf(file);
    const at = anchor ? nextLineAt(file, anchor.last)! : lineStartAt(file, host.last - 1);
    const model = anchor ?? siblings.at(-1);
    const indent = model ? /^[ \t]*/.exec(file.slice(lineStartAt(file, model.start), model.start))![0] : '';
    // A line right under a removal would be taken for its replacement.
    const gap = (kind && model?.remove && !gapped.has(model) && gapped.add(model)) || !/[\r\n]/.test(file[at - 1]);
    const written = (name ? indent || '  ' : '') + text.replace(/\r?\n/g, lineEnd);
    splices.push(insertion(host, at, (gap ? lineEnd : '') + written + lineEnd));
  }

  const paragraphs = [...atEnd].map(([key, texts]) => {
    const name = typeof key === 'string' && /^block (.*)/.exec(key)?.[1];
    if (!name) return texts.join('\n');
    const head = /^(board|settings)$/.test(name) ? name : `deck ${safeName(name)}`;
    const gapAt = (i: number) =>
      texts[i - 1]?.startsWith('remove ') && lines.some((it) => it.kind && it.text === texts[i]) ? '\n' : '';
    return `${head} {\n${texts.map((text, i) => `${gapAt(i)}  ${text}\n`).join('')}}`;
  });
  if (!paragraphs[0]) return splices;
  const file = header.source.text;
  const ends = /(\r?\n){0,2}$/.exec(file.slice(-4))![0].split('\n').length - 1;
  const text = `${'\n'.repeat(2 - ends)}${paragraphs.join('\n\n')}\n`.replace(/\r?\n/g, lineEndOf(file));
  return [...splices, insertion(header, file.length, text)];
}
