import type { Fonts } from './pdf';

/** Where the site keeps the fonts. The command reads them from there too. */
export const fontFiles = {
  regular: 'fonts/DejaVuSansCondensed.ttf',
  bold: 'fonts/DejaVuSansCondensed-Bold.ttf',
  italic: 'fonts/DejaVuSansCondensed-Oblique.ttf',
};

export async function loadFonts(read: (path: string) => Promise<Uint8Array>): Promise<Fonts> {
  const [regular, bold, italic] = await Promise.all(
    [fontFiles.regular, fontFiles.bold, fontFiles.italic].map((path) => read(path)),
  );
  return { regular, bold, italic };
}
