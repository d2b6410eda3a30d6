import { InputError, limits } from '@roadbook/ruleset';
import type { ImportOptions, SheetFile } from '@roadbook/sheets';
import { html, nothing } from 'lit';
import { choice, showDialog, type Dialog } from './dialog';
import { begin } from './files/address';
import { lastPart } from './files/paths';
import type { Files } from './files/store';
import { words } from './words';
import type { Workspace } from './workspace';

const say = words.importing;
const isRules = ({ name }: { name: string }) => /\.rules(\.txt)?$/i.test(name);

/** One byte past the limit is enough to have a file refused. */
const bytesOf = async (file: File, most: number) => new Uint8Array(await file.slice(0, most + 1).arrayBuffer());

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

async function openSheets(picked: File[], workspace: Workspace): Promise<void> {
  const { importFiles, sheetLimits } = await import('@roadbook/sheets');
  const files: SheetFile[] = [];
  for (const file of picked.slice(0, sheetLimits.files + 1))
    files.push({ name: file.name, bytes: await bytesOf(file, sheetLimits.fileBytes) });
  const title = picked[0].name.replace(/\.\w+$/, '').slice(0, limits.name);
  const options: ImportOptions = {};

  function attempt(game?: string) {
    try {
      return importFiles(files, { ...options, game });
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  function view({ close, redraw }: Dialog) {
    const [blocks, game] = [attempt(), attempt(title)];
    const typed =
      (set: (text: string) => unknown) =>
      ({ target }: Event) => (set((target as HTMLInputElement).value.trim()), redraw());
    const pairs = (text: string) =>
      Object.fromEntries(
        text.split(',').flatMap((pair) => (pair.includes('=') ? [pair.split('=').map((half) => half.trim())] : [])),
      );
    const add = async (text: string) => {
      close();
      await workspace.append(text, 'text');
    };
    const outcome = game instanceof Error ? blocks : game;
    return html`
      <div lang="en" role="status">
        ${
          outcome instanceof Error
            ? html`<p class="banner">${outcome.message}</p>`
            : html`<ul class="notes">
                ${outcome.notes.map((note) => html`<li>${note}</li>`)}
              </ul>`
        }
      </div>
      <details ?open=${outcome instanceof Error || Object.keys(options).length > 0}>
        <summary>${say.adjust}</summary>
        <div class="options">
          ${choice(
            say.lists,
            [undefined, 'board', 'contracts', 'places'] as const,
            options.as as 'board',
            (as) => ((options.as = as), redraw()),
            (as) => say.kinds[as ?? 'guess'],
          )}
          <label class="choice"
            ><span>${say.scale}</span
            ><input
              type="number"
              min="0"
              step="any"
              @change=${typed((text) => (options.scale = Number(text) > 0 ? Number(text) : undefined))}
          /></label>
          ${choice(
            say.decimal,
            [undefined, 'point', 'comma'] as const,
            options.decimal,
            (mark) => ((options.decimal = mark), redraw()),
            (mark) => say.marks[mark ?? 'guess'],
          )}
          <label class="choice"
            ><span>${say.columns}</span
            ><input placeholder="from=Start, to=Ziel" @change=${typed((text) => (options.columns = pairs(text)))}
          /></label>
        </div>
      </details>
      <div class="options">
        ${game instanceof Error ? nothing : html`<button class="primary" @click=${() => begin([[`${title}.rules`, game.text]])}>${say.asGame}</button>`}
        ${blocks instanceof Error || blocks.whole ? nothing : html`<button @click=${() => add(blocks.text)}>${say.addHere}</button>`}
      </div>
    `;
  }
  showDialog(say.title(picked.map(({ name }) => name).join(', ')), view);
}

/** Rule files become a game, or the includes that this one lacks. Anything else is taken for a table or a graph. */
export async function openPicked(picked: File[], workspace: Workspace): Promise<void> {
  const archive = picked.find(({ name }) => /\.zip$/i.test(name));
  if (archive) await openRules(await unzipped(archive), workspace);
  else if (picked.some(isRules)) await openRules(picked.filter(isRules), workspace);
  else if (picked.length) await openSheets(picked, workspace);
}
