import type { Ruleset } from '@roadbook/ruleset';

export interface CompileOptions {
  /** The text's path or URL: what diagnostics call it, and where its includes are looked for. */
  file?: string;
  /** Gives an include or a base, or `undefined` if there is none. Without it, only shipped games can be reached. */
  read?: (path: string) => string | Uint8Array | undefined | Promise<string | Uint8Array | undefined>;
  /** Settings and `let`s to change, each with its value as a rule file would write it. */
  set?: Record<string, string>;
}

export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  severity: 'error' | 'warning';
  message: string;
}

export interface Compiled {
  /** Absent if any diagnostic is an error. */
  ruleset?: Ruleset;
  diagnostics: Diagnostic[];
}

/** Turns rule text into a game. A fault in the text is a diagnostic, and is never thrown. */
export async function compile(text: string | Uint8Array, options?: CompileOptions): Promise<Compiled> {
  // A page that plays only shipped games never loads the parser.
  const { ruleset, diagnostics } = await (await import('@roadbook/shipped/compile')).compile(text, options);
  return {
    ...(ruleset && { ruleset }),
    diagnostics: diagnostics.map(({ file, line, column, severity, message }) => ({
      file,
      line,
      column,
      severity,
      message,
    })),
  };
}
