import { loadFonts } from '@roadbook/print';
import { packageFile } from '@roadbook/shipped/files';
import { readInput } from './files';

const mostBytes = 50 * 2 ** 20;

export const readSiteFile = async (path: string) => readInput(packageFile(`dist/web/${path}`), mostBytes);

/** Ours, or the one that `--font` names for every style. */
export const fontsFor = (font?: string) => loadFonts(font ? async () => readInput(font, mostBytes) : readSiteFile);
