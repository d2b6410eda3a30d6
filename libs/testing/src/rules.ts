import { compile, formatDiagnostic } from '@roadbook/shipped/compile';
import type { EngineName, RulesetOf } from '@roadbook/ruleset';

/** The game that some rule text describes. An error in the text fails the test, with its message. */
export async function rulesFrom<E extends EngineName>(
  text: string,
  set?: Record<string, string>,
): Promise<RulesetOf<E>> {
  const { ruleset, diagnostics } = await compile(text, { set });
  if (!ruleset) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return ruleset as RulesetOf<E>;
}
