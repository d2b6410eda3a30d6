import { limits } from '@roadbook/ruleset';
import { whereIs, type Report } from '../report';
import type { Name } from '../syntax/tree';
import { writeName } from '../text/names';
import { clipped, listed } from '../text/prose';
import { textOf, type Span } from '../text/source';

export interface Declared<Kind extends string = string> {
  name: Name;
  kind: Kind;
}

/** For the message about an unknown name. */
interface Hints {
  /** Further words that would have been right. */
  others?: readonly string[];
  /** What to say if no name is near. */
  advice?: string;
  /** The one kind of entry to suggest. */
  only?: string;
}

/** The names of one sort that a game declares: its places and roads, its decks, or its `let`s, counters and kinds. */
export class Names<Entry extends Declared = Declared> {
  readonly all = new Map<string, Entry>();
  /** What each mention refers to, for editors. */
  readonly uses = new Map<Name, Entry>();
  /** Names that a variant took away, and what still uses each. */
  private readonly gone = new Map<string, { name: Name; by: Span; users: Set<Span> }>();

  constructor(
    private readonly report: Report,
    /** Whether some declarations could not be read. */
    private readonly incomplete: boolean,
  ) {}

  declare(entry: Entry): boolean {
    const { name, kind } = entry;
    const first = this.all.get(name.key);
    if (first) {
      const fault = `There is already a ${first.kind} called ${writeName(first.name.text)}, ${whereIs(first.name, name)}.`;
      const fix =
        first.name.source === name.source
          ? ''
          : `, or take that one away with: remove ${first.kind} ${textOf(first.name)}`;
      this.report.error(name, `${fault} Give this ${kind} another name${fix || '.'}`);
    } else {
      this.all.set(name.key, entry);
      this.uses.set(name, entry);
    }
    return !first;
  }

  removed(name: Name, by: Span): void {
    if (!this.gone.has(name.key)) this.gone.set(name.key, { name, by, users: new Set() });
  }

  wasRemoved = (name: Name) => this.gone.has(name.key);

  /**
   * What `name` refers to in the statement `user`. After reporting a slip it gives what was probably meant, so that one
   * typo is one error.
   */
  find(name: Name, noun: string, user: Span, { others = [], advice: otherwise, only }: Hints = {}): Entry | undefined {
    const entry = this.all.get(name.key);
    if (entry) return (this.uses.set(name, entry), entry);
    if (this.gone.get(name.key)?.users.add(user) || name.faulty || this.incomplete) return undefined;
    const keys = only ? [...this.all.keys()].filter((key) => this.all.get(key)!.kind === only) : this.all.keys();
    const key = this.report.nearest(name.key, others[0] ? [...others, ...keys] : keys);
    const meant = this.all.get(key ?? '');
    const fix = meant ? writeName(meant.name.text) : key;
    const usable = others[0] ? `Here you can use ${listed(others, 'or')}.` : '';
    const advice = ` ${fix ? `Did you mean ${fix}?` : (otherwise ?? usable)}`.trimEnd();
    this.report.error(name, `No ${noun} is called ${writeName(clipped(name.text))}.${advice}`, fix);
    return meant;
  }

  /** One error for each removal, on the variant's own line, however many lines of the base it breaks. */
  reportStillUsed(): void {
    for (const { name, by, users } of this.gone.values()) {
      if (users.size === 0) continue;
      const shown = [...new Set([...users].map((user) => clipped(textOf(user))))];
      const list = listed(shown.length > 20 ? [...shown.slice(0, 20), `${shown.length - 20} more`] : shown);
      this.report.error(
        by,
        `${writeName(name.text)} is removed here, but is still used by ${list}. Remove or change those too.`,
      );
    }
  }
}

/** The text of a name or a title, if it can be shown and stored. */
export function checkedText(name: Name, report: Report, limit: number = limits.name): string {
  const { text } = name;
  if (text === '') report.error(name, 'There is nothing between these quotes.');
  else if (text.length > limit && [...text].length > limit)
    report.error(name, `This is too long: the limit is ${limit} characters.`);
  else if (/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text))
    report.error(name, 'This holds a control character. Type it again.');
  return text;
}
