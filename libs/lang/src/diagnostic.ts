import { printable, widthOf } from '@roadbook/ruleset/terminal';
import { clipped } from './text/prose';
import { lineBreak, type Span } from './text/source';

export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  severity: 'error' | 'warning';
  /** A plain sentence, with the fix where there is one. */
  message: string;
  /** The offsets of the words at fault, in the file's text. */
  start: number;
  end: number;
  /** The line at fault, and a second line with carets under those words. */
  excerpt: string;
  /** What to write from `start` to `end` instead. */
  fix?: string;
}

export function formatDiagnostic({ file, line, column, severity, message, excerpt }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${message}\n${excerpt.replace(/^/gm, '  ')}`;
}

export function diagnose(severity: Diagnostic['severity'], span: Span, message: string, fix?: string): Diagnostic {
  const { source, start, end } = span;
  const { line, column, lineStart } = source.locate(start);
  const excerpt = excerptOf(span, lineStart);
  return {
    file: source.file,
    line,
    column,
    severity,
    message: printable(clipped(message, 2000)),
    start,
    end,
    excerpt,
    fix,
  };
}

/** How much of a long line is shown on either side of the fault. */
const margin = 100;

function excerptOf({ source: { text }, start, end }: Span, lineStart: number): string {
  const lead = start - lineStart > margin ? `…${text.slice(start - margin, start)}` : text.slice(lineStart, start);
  const [rest] = text.slice(start, start + 2 * margin).split(lineBreak);
  const [before, marked] = [printable(lead), printable(rest.slice(0, end - start))];
  return `${before}${printable(rest)}\n${' '.repeat(widthOf(before))}${'^'.repeat(widthOf(marked) || 1)}`;
}
