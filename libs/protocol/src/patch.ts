/*
 * What changed between two pieces of JSON. An object changes the fields or items that it names, `[value]` replaces,
 * `[at, removed, items]` splices a list, and a number, text, boolean or null stands for itself. JSON Patch would
 * say the same in more bytes, and a merge patch can neither set a null nor change one item of a list.
 */
export type Patch =
  string | number | boolean | null | [unknown] | [number, number, unknown[]] | { [key: string]: Patch };

type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;
const whole = (value: unknown) => (hasParts(value) ? [value] : value) as Patch;

/* A designer may call a counter or a place `constructor`, or `__proto__`, so only own fields count. */
const field = (parts: Parts, key: string) => (Object.hasOwn(parts, key) ? parts[key] : undefined);
function setField(parts: Parts, key: string, value: unknown) {
  if (key !== '__proto__') parts[key] = value;
  else Object.defineProperty(parts, key, { value, enumerable: true, writable: true, configurable: true });
}

/** `undefined` if the two are equal. */
export function makePatch(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!hasParts(before) || !hasParts(after) || Array.isArray(before) !== Array.isArray(after)) return whole(after);
  return Array.isArray(after) ? patchList(before as unknown as unknown[], after) : patchFields(before, after);
}

function patchFields(before: Parts, after: Parts): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    const value = after[key];
    if (value === before[key]) continue;
    if (value === undefined && Object.hasOwn(before, key)) return [after];
    const change = makePatch(field(before, key), value);
    if (change !== undefined) setField((patch ??= {}), key, change);
  }
  for (const key in before) if (!Object.hasOwn(after, key) && before[key] !== undefined) return [after];
  return patch;
}

/** An item put into the middle of a long list would change every later one, so equal ends are left out. */
function patchList(before: unknown[], after: unknown[]): Patch | undefined {
  if (before.length === after.length) {
    let patch: Record<number, Patch> | undefined;
    for (let i = 0; i < after.length; i++) {
      if (before[i] === after[i]) continue;
      const change = makePatch(before[i], after[i]);
      if (change !== undefined) (patch ??= {})[i] = change;
    }
    return patch;
  }
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && makePatch(before[head], after[head]) === undefined) head++;
  let tail = 0;
  while (head + tail < shorter && makePatch(before.at(-1 - tail), after.at(-1 - tail)) === undefined) tail++;
  if (head + tail === 0) return [after];
  return [head, before.length - head - tail, after.slice(head, after.length - tail)];
}

/** Leaves `before` as it is, and shares with it whatever did not change. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (!hasParts(patch)) return patch as T;
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0] as T;
    const [at, removed, items] = patch;
    const list = before as unknown[];
    return [...list.slice(0, at), ...items, ...list.slice(at + removed)] as T;
  }
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Parts;
  for (const key in patch) setField(after, key, applyPatch(field(after, key), patch[key]));
  return after as T;
}
