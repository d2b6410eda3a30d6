import { limits } from '@roadbook/ruleset';
import type { Fields } from './fields';
import { Refusal, refuse, type Text } from './prose';
import type { Line } from './reading/grid';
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

  fault(field: keyof F, problem: Text): never {
    const [heading, cell] = [this.columns.get(field)?.heading ?? String(field), this.text(field)];
    refuse((say) => say.inCell(this.line.place(say), heading, cell, problem(say)));
  }

  name(field: keyof F): string {
    const name = this.text(field) || this.fault(field, (say) => say.needsName);
    if (name.length > limits.name) this.fault(field, (say) => say.longName(limits.name));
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
    if (Number.isNaN(value)) this.fault(field, (say) => say.notNumber);
    if (type === 'whole' && !Number.isInteger(value)) this.fault(field, (say) => say.notWhole);
    if (value < min || value > max) this.fault(field, (say) => say.outOfRange(min, max));
    return value;
  }

  needed(field: keyof F, min?: number, max?: number): number {
    return this.number(field, min, max) ?? this.fault(field, (say) => say.needsNumber);
  }

  /** Which of the choices the cell names; the first if it is empty. */
  choice<Choice extends string>(field: keyof F, choices: Record<Choice, RegExp>): Choice {
    const names = Object.keys(choices) as Choice[];
    const cell = this.text(field).toLowerCase();
    if (!cell) return names[0];
    return names.find((name) => choices[name].test(cell)) ?? this.fault(field, (say) => say.notAmong(names));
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

  headingOf(field: keyof F): string | undefined {
    return this.columns.get(field)?.heading;
  }

  /** Reads every row, and reports the faults of all of them at once. */
  map<T>(read: (row: Row<F>) => T): T[] {
    const results: T[] = [];
    const faults: Text[] = [];
    for (const [index, line] of this.lines.entries()) {
      if (faults.length === faultsShown) {
        faults.push((say) => say.stopped(this.lines.length - index));
        break;
      }
      try {
        results.push(read(new Row(this.fields, this.columns, line)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        faults.push(error.text);
      }
    }
    return faults.length ? refuse((say) => faults.map((fault) => fault(say)).join('\n')) : results;
  }
}
