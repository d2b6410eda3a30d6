export { loadFonts } from './fonts';
export type { Paper } from './layout';
export { printGame, type Printed, type PrintOptions } from './print';
