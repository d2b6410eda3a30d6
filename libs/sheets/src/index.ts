export { exportDeck } from './export';
export { importFiles, type Imported, type ImportOptions } from './import';
export { sheetLimits } from './limits';
export type { Listing } from './listings';
export type { SheetFile } from './reading/formats';
