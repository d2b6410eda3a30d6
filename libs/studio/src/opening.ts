import { InputError, limits } from '@roadbook/ruleset';
import { begin } from './files/address';
import { lastPart } from './files/paths';
import { bytesOf } from './files/picked';
import type { Files } from './files/store';
import { words } from './words';
import type { Workspace } from './workspace';

const isRules = ({ name }: { name: string }) => /\.rules(\.txt)?$/i.test(name);

async function openRules(picked: File[], workspace: Workspace): Promise<void> {
  const large = picked.find(({ size }) => size > limits.sourceBytes);
  if (large) throw new InputError(words.tooLarge(large.name, limits.sourceBytes / 2 ** 20));
  const files: Files = [];
  const { decode } = await import('@roadbook/ruleset/encoding');
  for (const file of picked)
    files.push([file.name, decode(await bytesOf(file, limits.sourceBytes)).text.replace(/\r\n?/g, '\n')]);

  const { openFiles } = workspace;
  const missing = (await workspace.analysis()).files.filter((path) => openFiles.read(path) === undefined);
  const wantedAs = (name: string) => missing.find((path) => lastPart(path) === name);
  if (openFiles.store.add && files.every(([name]) => wantedAs(name))) {
    openFiles.store.add(files.map(([name, text]) => [wantedAs(name)!, text]));
    return openFiles.sync();
  }
  // The game begins in the file that no other names.
  const named = ([name]: Files[number]) =>
    Number(files.some(([other, text]) => other !== name && text.includes(lastPart(name))));
  await begin(files.sort((a, b) => named(a) - named(b)));
}

/** The rule files in an archive, such as Download makes. */
async function unzipped(archive: File): Promise<File[]> {
  const { unzipSync } = await import('fflate');
  const tooLarge = new InputError(words.tooLarge(archive.name, limits.sourceBytes / 2 ** 20));
  if (archive.size > limits.sourceBytes) throw tooLarge;
  let size = 0;
  let entries: [string, Uint8Array][] = [];
  try {
    const found = unzipSync(await bytesOf(archive, limits.sourceBytes), {
      // macOS adds a hidden companion to each file.
      filter: (file) =>
        isRules(file) && !lastPart(file.name).startsWith('.') && (size += file.originalSize) <= limits.sourceBytes,
    });
    entries = Object.entries(found);
  } catch {
    // Refused below, like any other archive without rules.
  }
  if (size > limits.sourceBytes) throw tooLarge;
  if (!entries.length) throw new InputError(words.badArchive(archive.name));
  return entries.map(([name, bytes]) => new File([bytes as Uint8Array<ArrayBuffer>], name));
}

/** Rule files become a game, or the includes that this one lacks. Anything else is taken for a table or a graph. */
export async function openPicked(picked: File[], workspace: Workspace): Promise<void> {
  const archive = picked.find(({ name }) => /\.zip$/i.test(name));
  if (archive) await openRules(await unzipped(archive), workspace);
  else if (picked.some(isRules)) await openRules(picked.filter(isRules), workspace);
  else if (picked.length) await (await import('./import/dialog')).openImport(picked, workspace);
}
