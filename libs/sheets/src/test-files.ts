/* For the tests of this project. */
import { importSources, type ImportOptions } from './import';
import { readText, type SheetFile } from './reading/formats';

export const importFiles = (files: SheetFile[], options?: ImportOptions) =>
  importSources(
    files.map((file) => readText(file)),
    options,
  );
