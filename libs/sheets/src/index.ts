export { exportDeck } from './export';
export { importFiles, type Imported, type ImportOptions } from './import';
export type { Kind } from './kinds';
export { sheetLimits } from './limits';
export type { SheetFile } from './reading/formats';
