import type { Report } from '../report';
import { parse } from '../syntax/parser';
import type { Statement } from '../syntax/tree';
import { nameKey, writeName } from '../text/names';
import { clipped } from '../text/prose';
import { Source } from '../text/source';
import type { Draft } from './draft';

/** What `--set` asks for, as the lines of one more variant. */
export function overridesOf(set: Record<string, string>, draft: Draft, report: Report): Statement[] {
  const settings = Object.keys(draft.engine.primitives.settings);
  return Object.entries(set).flatMap(([name, value]) => {
    const isLet = draft.named.let.has(nameKey(name));
    const source = new Source('--set', isLet ? `let ${writeName(name)} = ${value}` : `${name}: ${value}`);
    const whole = { source, start: 0, end: source.text.length };
    if (!isLet && !settings.includes(nameKey(name))) {
      const meant = report.nearest(nameKey(name), [...settings, ...draft.named.let.keys()]);
      const advice = meant ? ` Did you mean ${meant}?` : '';
      return (
        report.error({ ...whole, end: name.length }, `No setting or \`let\` is called ${clipped(name)}.${advice}`) ?? []
      );
    }
    if (value.length > 1000 || /[;#\r\n\u0085\u2028\u2029]/.test(value)) {
      return report.error(whole, `This is not one value for ${name}.`) ?? [];
    }
    return parse(source, report, isLet ? 'file' : 'settings');
  });
}
