/** The most that one import may hold. */
export const sheetLimits = {
  fileBytes: 5 * 1024 * 1024,
  dotBytes: 2_000_000,
  files: 20,
  /** Rows of a table, or nodes or edges of a graph. */
  rows: 50_000,
  columns: 500,
  /** Of one node or edge. */
  attributes: 60,
  /** Subgraphs within subgraphs, in DOT. */
  nesting: 8,
} as const;
