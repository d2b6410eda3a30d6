/* Faults that both the parser and the reader of phrases find. */
import { limits } from '@roadbook/ruleset';
import type { Report } from '../report';
import { nameKey, quote } from '../text/names';
import { clipped } from '../text/prose';
import { textOf, type Span } from '../text/source';
import type { Name } from './tree';

export const nestedTooDeeply = `This is nested too deeply: the limit on nesting is ${limits.nesting}.`;

/** Reports several words where a name stands, and gives the name that was meant. */
export function refuseUnquoted({ source, start, end }: Span, report: Report, more?: (text: string) => string): Name {
  const span = { source, start, end };
  const text = textOf(span).replace(/\s+/g, ' ').normalize('NFC');
  const message = `A name that is not one word needs quotes. Write ${quote(clipped(text))}.`;
  report.error(span, message + (more?.(text) ?? ''), quote(text));
  return { kind: 'name', ...span, text, key: nameKey(text), faulty: true };
}
