import type { TableHost } from './host';
import { isPace, paces, type Pace } from './pace';
import { prefer, preferences } from './preferences';

/** A table's pace: the one chosen in its menu, or else its attribute's, or else the one last chosen in this browser. */
export class PaceSetting {
  private chosen?: Pace;

  constructor(private readonly element: TableHost) {}

  get name(): Pace {
    const { pace } = this.element;
    return this.chosen ?? (isPace(pace) ? pace : (preferences().pace ?? 'normal'));
  }

  get factor(): number {
    return paces[this.name];
  }

  get still(): boolean {
    return !this.factor || matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  choose(pace: Pace): void {
    this.chosen = pace;
    prefer({ pace });
  }
}
