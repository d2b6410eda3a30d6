/** The most that one import may hold. */
export const sheetLimits = {
  fileBytes: 5 * 2 ** 20,
  dotBytes: 2 * 2 ** 20,
  /** Of a workbook. */
  unpackedBytes: 30 * 2 ** 20,
  /** Each sheet of a workbook is one. */
  files: 20,
  /** Rows of a table, or nodes or edges of a graph. */
  rows: 50_000,
  columns: 500,
  /** Of all files together: a table's rows times its columns, or a graph's nodes and edges and their attributes. */
  cells: 1_000_000,
  /** Of one node or edge. */
  attributes: 60,
  /** Subgraphs within subgraphs, in DOT. */
  nesting: 8,
} as const;
