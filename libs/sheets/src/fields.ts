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

/** Every row near the top of a table is tried against every field. */
const keysOfNames = new Map<string, string[]>();

/** The headings that suit a field best, by index. More than one means that it cannot be told. */
export function bestHeadings(name: string, { names }: Field, keys: string[]): number[] {
  const all = `${name}, ${names}`;
  if (!keysOfNames.has(all)) keysOfNames.set(all, all.split(', ').map(headingKey));
  const wanted = keysOfNames.get(all)!.find((key) => keys.includes(key));
  return keys.flatMap((key, index) => (key === wanted ? [index] : []));
}

export const countField = {
  names: 'copies, quantity, qty, number of cards, anzahl, stück, exemplare',
  type: 'whole',
} as const satisfies Field;
