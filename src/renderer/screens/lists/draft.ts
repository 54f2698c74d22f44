import { mergeEntries, problemOf, shortened, tidyText } from '../../../core/lists/entries';
import { wordOf } from '../../../core/lists/played-form';
import { LIST_LIMITS, type ListEntry } from '../../../core/lists/word-list';

export interface DraftRow extends ListEntry {
  key: string;
}

const tidy = ({ id, written, clue }: ListEntry): ListEntry => ({
  ...(id && { id }),
  written: tidyText(written),
  clue: tidyText(clue),
});
const keyed = (entry: ListEntry): DraftRow => ({
  ...entry,
  key: wordOf(entry.written) ?? entry.written,
});

export const rowProblem = (row: ListEntry) => {
  const entry = tidy(row);
  return entry.written || entry.clue ? problemOf(entry) : null;
};

/** The rows being edited. Changes made by hand outlast another reading of the text or the file. */
export class Draft {
  private saved: readonly ListEntry[] = [];
  private brought: DraftRow[] = [];
  private readonly added: DraftRow[] = [];
  /** Null for a row that was removed. */
  private readonly changes = new Map<string, Partial<ListEntry> | null>();

  get rows(): DraftRow[] {
    return [...this.brought, ...this.added].flatMap((row) => {
      const change = this.changes.get(row.key);
      return change === null ? [] : [{ ...row, ...change }];
    });
  }

  /** Without the rows that were left empty. */
  get entries(): ListEntry[] {
    return this.rows.map(tidy).filter(({ written, clue }) => written || clue);
  }

  startFrom(saved: readonly ListEntry[]): void {
    this.saved = saved;
    this.bring([]);
  }

  /** Takes the place of the last reading. */
  bring(read: readonly ListEntry[]): void {
    this.brought = mergeEntries([...this.saved, ...read]).map(keyed);
    // A removed word that has left its source may be written again.
    const keys = new Set([...this.brought, ...this.added].map(({ key }) => key));
    for (const [key, change] of this.changes)
      if (!change && !keys.has(key)) this.changes.delete(key);
  }

  add(): void {
    this.added.push({ key: `#${this.added.length}`, written: '', clue: '' });
  }

  change(key: string, change: Partial<ListEntry> | null): void {
    if (!change) this.saved = this.saved.filter((entry) => keyed(entry).key !== key);
    this.changes.set(key, change && { ...this.changes.get(key), ...change });
  }

  shortenClues(): void {
    for (const row of this.rows) {
      if (rowProblem(row)?.reason !== 'clue-long') continue;
      this.change(row.key, { clue: shortened(tidyText(row.clue), LIST_LIMITS.clue) });
    }
  }
}
