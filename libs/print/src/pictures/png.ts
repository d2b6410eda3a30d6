import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Fonts } from '../pdf';
import { rendererFile, type Read } from '../site-files';

let started: Promise<void> | undefined;

/** Gives what turns SVG into PNG, with the same pixels in Node and in a browser. */
export async function pngMaker(read: Read, fonts: Fonts): Promise<(svg: string, width: number) => Uint8Array> {
  const renderer = await read(rendererFile);
  await (started ??= initWasm(renderer as Uint8Array<ArrayBuffer>));
  const font = { fontBuffers: Object.values(fonts) };
  return (svg, width) => {
    const drawing = new Resvg(svg, { font, fitTo: { mode: 'width', value: width } });
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    drawing.free();
    return png;
  };
}
