import type { Design, Group } from '@roadbook/lang/editor';
import { nameKey } from '@roadbook/lang/text';

/** The name, with the lowest number after it that sets it apart from these. */
export function freeName(name: string, others: string[]): string {
  const taken = new Set(others.map(nameKey));
  let [free, number] = [name, 1];
  while (taken.has(nameKey(free))) free = `${name} ${++number}`;
  return free;
}

export const freeTitleIn = (design: Design, group: Group, name: string) =>
  freeName(
    name,
    design.lines(group).map(({ fields }) => fields.name ?? ''),
  );
