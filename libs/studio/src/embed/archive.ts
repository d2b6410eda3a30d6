import { InputError, type Ruleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import { words } from '../words';

const say = words.embedding;

/** A name that every host and every address takes as it is. */
export const folderOf = ({ title }: Ruleset) =>
  title
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g)
    ?.join('-') ?? 'game';

/** The two lines of HTML, for a page that reaches the game's folder by `path`. */
export const linesFor = (path: string, seats: string, fallback = '') =>
  `<script type="module" src="${path}roadbook/roadbook.js"></script>
<roadbook-game rules="${path}game.json" seats="${seats}">${fallback}</roadbook-game>`;

const asHtml = (text: string) => Object.assign(document.createElement('p'), { textContent: text }).innerHTML;

const page = (title: string, seats: string) => `<!doctype html>
<html lang="${language}">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>${asHtml(title)}</title>
<style>body { height: 100dvh; margin: 0 }</style>
${linesFor('', seats, asHtml(say.loading))}
</html>
`;

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new InputError(say.offline);
  return response;
}

/**
 * One folder, so that unpacking it into a site replaces nothing there. The game is compiled: that holds its includes
 * and `--set`, leaves out the designer's comments, and is a type of file that every host serves.
 */
export async function embedArchive(ruleset: Ruleset, seats: string): Promise<Blob> {
  const [{ strToU8, zipSync }, list] = await Promise.all([import('fflate'), fetched('roadbook-files.json')]);
  const elements = ((await list.json()) as string[]).map(async (name) => {
    const response = await fetched(`roadbook/${name}`);
    return [name, new Uint8Array(await response.arrayBuffer())] as const;
  });
  const folder = {
    'index.html': strToU8(page(ruleset.title, seats)),
    'game.json': strToU8(JSON.stringify(ruleset)),
    'README.txt': strToU8(
      `${say.steps(folderOf(ruleset)).join('\n')}\n\n${linesFor(`${folderOf(ruleset)}/`, seats)}\n`,
    ),
    roadbook: Object.fromEntries(await Promise.all(elements)),
  };
  return new Blob([zipSync({ [folderOf(ruleset)]: folder }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
