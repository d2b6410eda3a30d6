export const lastPart = (path: string) => path.split('/').at(-1)!;

/** A path as it is written from the folder of the file `from`. */
export function relativePath(from: string, path: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), path.split('/')];
  while (folders.length && folders[0] === parts[0]) [folders, parts].forEach((list) => list.shift());
  return [...folders.map(() => '..'), ...parts].join('/');
}

/** Paths that climb out of the first file's folder, as paths from a folder that holds them all. */
export function underOneRoot(paths: string[]): string[] {
  const climbs = paths.map((path) => /^(\.\.\/)*/.exec(path)![0].length / '../'.length);
  const depth = Math.max(...climbs);
  return paths.map((path, i) => 'game/'.repeat(depth - climbs[i]) + path.replace(/^(\.\.\/)*\/?/, ''));
}
