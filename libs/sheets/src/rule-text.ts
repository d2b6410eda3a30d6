import type { Fields } from './fields';
import type { Row } from './sheet';

/** Whether rule text would stay inside the braces that are put around it. */
function staysInside(text: string): boolean {
  let depth = 0;
  for (const sign of text.replace(/"(?:[^"\\]|\\.)*"/g, '')) {
    depth += sign === '{' ? 1 : sign === '}' ? -1 : 0;
    if (depth < 0 || sign === '#' || sign === '"') return false;
  }
  return depth === 0;
}

/** A cell that holds a piece of a rule file. */
export function ruleTextIn<F extends Fields>(row: Row<F>, field: keyof F): string {
  const text = row.text(field);
  return staysInside(text) ? text : row.fault(field, (say) => say.unpaired);
}
