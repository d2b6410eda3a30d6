export { rulesInPdf } from './edition';
export type { Paper } from './layout';
export { zipPictures, type PictureOptions } from './pictures';
export { loadFonts } from './site-files';
export { printGame, type Printed, type PrintOptions } from './print';
