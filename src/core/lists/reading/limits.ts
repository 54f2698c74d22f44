/** Well above any list that fits, with its empty rows and repeated words. They bound the work. */
export const READING_LIMITS = {
  filledLines: 40_000,
  /** Of a sheet, filled or not. */
  rows: 100_000,
  columns: 40,
  cell: 1000,
  /** Of a line that is one card. Past it, a clue or the columns are over their own limit. */
  line: 50_000,
};

/** The start of a source, on which its readings are compared. */
export const SAMPLE = { rows: 150, characters: 20_000 };
