/* Where the site keeps the fonts and the renderer. The command reads them from there too. */
import type { Fonts } from './pdf';

export const fontFiles = {
  regular: 'fonts/DejaVuSansCondensed.ttf',
  bold: 'fonts/DejaVuSansCondensed-Bold.ttf',
  italic: 'fonts/DejaVuSansCondensed-Oblique.ttf',
};

export const rendererFile = 'resvg.wasm';

export type Read = (path: string) => Promise<Uint8Array>;

export async function loadFonts(read: Read): Promise<Fonts> {
  const [regular, bold, italic] = await Promise.all(
    [fontFiles.regular, fontFiles.bold, fontFiles.italic].map((path) => read(path)),
  );
  return { regular, bold, italic };
}
