import { InputError, limits } from '@roadbook/ruleset';
import type { Fields } from './fields';
import { counted, figure, quoted, refuse } from './prose';
import type { Line } from './reading/delimited';
import { parseDegrees, parseNumber, splitNumber, type DecimalMark } from './reading/numbers';

export interface Column {
  index: number;
  heading: string;
  mark: DecimalMark;
}

const faultsShown = 10;

/** One row, whose cells are asked for by what they mean. */
export class Row<F extends Fields> {
  constructor(
    private readonly fields: Fields,
    private readonly columns: Map<PropertyKey, Column>,
    private readonly line: Line,
  ) {}

  text(field: keyof F): string {
    return this.line.cells[this.columns.get(field)?.index ?? -1] ?? '';
  }

  fault(field: keyof F, problem: string): never {
    const [heading, cell] = [this.columns.get(field)?.heading ?? String(field), this.text(field)];
    refuse(`In ${this.line.place}, column ${quoted(heading)}${cell ? `, ${quoted(cell)}` : ''} ${problem}.`);
  }

  name(field: keyof F): string {
    const name = this.text(field) || this.fault(field, 'is empty, but needs a name');
    if (name.length > limits.name) this.fault(field, `is longer than the ${limits.name} characters of a name`);
    return name;
  }

  /** Undefined for an empty cell. */
  number(field: keyof F, min = 0, max: number = limits.number): number | undefined {
    const cell = this.text(field);
    if (!cell) return undefined;
    const { type } = this.fields[field as string];
    const value =
      type === 'degrees'
        ? parseDegrees(cell)
        : parseNumber(splitNumber(cell)?.digits ?? 'x', this.columns.get(field)!.mark);
    if (Number.isNaN(value)) this.fault(field, 'is not a number');
    if (type === 'whole' && !Number.isInteger(value)) this.fault(field, 'must be a whole number');
    if (value < min || value > max) this.fault(field, `must be from ${figure(min)} to ${figure(max)}`);
    return value;
  }

  needed(field: keyof F, min?: number, max?: number): number {
    return this.number(field, min, max) ?? this.fault(field, 'is empty, but needs a number');
  }

  /** Which of the choices the cell names; the first if it is empty. */
  choice<Choice extends string>(field: keyof F, choices: Record<Choice, RegExp>): Choice {
    const names = Object.keys(choices) as Choice[];
    const cell = this.text(field).toLowerCase();
    if (!cell) return names[0];
    return names.find((name) => choices[name].test(cell)) ?? this.fault(field, `must be one of: ${names.join(', ')}`);
  }
}

/** A table whose columns are understood. */
export class Sheet<F extends Fields> {
  constructor(
    private readonly fields: Fields,
    private readonly columns: Map<PropertyKey, Column>,
    private readonly lines: Line[],
  ) {}

  has(field: keyof F): boolean {
    return this.columns.has(field);
  }

  /** Reads every row, and reports the faults of all of them at once. */
  map<T>(read: (row: Row<F>) => T): T[] {
    const results: T[] = [];
    const faults: string[] = [];
    for (const [index, line] of this.lines.entries()) {
      if (faults.length === faultsShown) {
        faults.push(`It stopped there, with ${counted(this.lines.length - index, 'row')} unread.`);
        break;
      }
      try {
        results.push(read(new Row(this.fields, this.columns, line)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error.message);
      }
    }
    return faults.length ? refuse(faults.join('\n')) : results;
  }
}
