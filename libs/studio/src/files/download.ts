import { saveFile } from '@roadbook/elements/save-file';
import { lastPart, underOneRoot } from './paths';
import type { Files } from './store';

const save = (name: string, content: BlobPart) =>
  saveFile(name, new Blob([content], { type: 'application/octet-stream' }));

/** A browser downloads no folders, so a game that has some comes as an archive. */
export async function downloadFiles(files: Files): Promise<void> {
  const names = files.map(([name]) => name);
  if (!names.some((name) => name.includes('/'))) return files.forEach(([name, text]) => save(name, text));
  const { strToU8, zipSync } = await import('fflate');
  const entries = underOneRoot(names).map((path, i) => [path, strToU8(files[i][1])]);
  save(
    `${lastPart(names[0]).replace(/\.rules$/i, '')}.zip`,
    zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>,
  );
}
