import { diagnose, type Diagnostic } from './diagnostic';
import { closest } from './text/closest';
import { figure } from './text/prose';
import type { Source, Span } from './text/source';

/** Of errors, and of warnings. Past this a file is not a game with faults, and reading on helps nobody. */
export const mostDiagnostics = 1000;

/** Thrown to end a run early, once the reason is in the report. */
export class Stopped extends Error {}

/** Gathers what every stage finds, so that one run shows all faults. */
export class Report {
  errors = 0;
  private warnings = 0;
  private readonly found = new Map<Source, Map<string, Diagnostic>>();
  /** What is left of the effort that one run may spend on "did you mean", in letters compared. */
  private suggestionBudget = 5_000_000;

  error(span: Span, message: string, fix?: string): undefined {
    if (this.errors === mostDiagnostics) {
      this.stop(span, `There are more than ${figure(mostDiagnostics)} errors, so the rest is not checked.`);
    }
    if (this.add('error', span, message, fix)) this.errors++;
  }

  warn(span: Span, message: string): void {
    if (this.warnings < mostDiagnostics && this.add('warning', span, message)) this.warnings++;
  }

  stop(span: Span, message: string): never {
    this.add('error', span, message);
    this.errors++;
    throw new Stopped();
  }

  /** What `typo` is a slip for. A thousand typos among 20,000 names get an answer only for the first few. */
  nearest(typo: string, words: Iterable<string>): string | undefined {
    if (this.suggestionBudget < 0 || typo.length > 200) return undefined;
    const all = [...words];
    this.suggestionBudget -= all.length * (typo.length + 1);
    return closest(typo, all);
  }

  /** File by file, each from the top. */
  get diagnostics(): Diagnostic[] {
    return [...this.found.values()].flatMap((found) => [...found.values()].sort((a, b) => a.start - b.start));
  }

  private add(severity: Diagnostic['severity'], span: Span, message: string, fix?: string): boolean {
    const found = this.found.get(span.source) ?? new Map<string, Diagnostic>();
    const key = `${span.start} ${message}`;
    if (found.has(key)) return false;
    this.found.set(span.source, found.set(key, diagnose(severity, span, message, fix)));
    return true;
  }
}

/** Where something else stands, for a message about `here`. */
export function whereIs(there: Span, here: Span): string {
  const { line } = there.source.locate(there.start);
  return there.source === here.source ? `on line ${line}` : `in ${there.source.file}, line ${line}`;
}
