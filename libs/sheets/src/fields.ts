export interface Field {
  /** What people call this column, the likeliest first. The field's own name counts too. */
  names: string;
  type: 'text' | 'whole' | 'number' | 'degrees';
  required?: true;
}

export type Fields = Record<string, Field>;

const unitSuffix = /[\s_-]+(in[\s_]+)?(km|kms|mi|miles|m|t|eur|usd|deg|degrees|px)$/;

/** `Distance (km)`, `distance_km` and `DISTANCE` are one name. */
export const headingKey = (heading: string) =>
  heading
    .slice(0, 80)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\S) ?[([].*[)\]]/, '')
    .replace(unitSuffix, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The headings that suit a field best, by index. More than one means that it cannot be told. */
export function bestHeadings(name: string, { names }: Field, keys: string[]): number[] {
  for (const wanted of [name, ...names.split(', ')].map(headingKey)) {
    const found = keys.flatMap((key, index) => (key === wanted ? [index] : []));
    if (found.length) return found;
  }
  return [];
}

export const countField = {
  names: 'copies, quantity, qty, number of cards, anzahl, stück, exemplare',
  type: 'whole',
} as const satisfies Field;
