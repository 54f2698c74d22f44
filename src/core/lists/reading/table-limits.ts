export type Table = string[][];

export interface Sheet {
  name: string;
  /** Null when there are too many. */
  rows: Table | null;
}

/** Well above any list that fits, with its empty rows and repeated words. They bound the work. */
export const TABLE_LIMITS = {
  lines: 20_000,
  filledRows: 6000,
  lineLength: 100_000,
  columns: 40,
  cell: 1000,
};
