import type { PlacedRecord } from '../store/placed-record';
import type { Report } from '../store/saver';

/** What takes one format's data to the next. */
export interface Migration {
  from: number;
  /** Turns a record of this format into one of the next. */
  upgrade(entry: PlacedRecord): PlacedRecord;
  /** This format's files, by their paths in the data folder, whose `names` are given. */
  findFiles(folder: string, names: readonly string[], report: Report): Promise<string[]>;
  /** The records in the lines of one file, and how many of the lines `isValid` took. */
  readFile(
    file: string,
    lines: readonly unknown[],
    isValid: (entry: PlacedRecord) => boolean,
  ): { entries: PlacedRecord[]; wholeLines: number };
  /** How an export of this format holds its records; null when it lacks a part. */
  readExport(outline: Record<string, unknown>): {
    /** Those outside its one list. */
    entries: PlacedRecord[];
    entryOf(item: unknown): PlacedRecord;
  } | null;
}
