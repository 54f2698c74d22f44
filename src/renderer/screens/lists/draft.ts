import {
  mergeEntries,
  problemOf,
  shortened,
  tidyText,
  type BroughtEntry,
} from '../../../core/lists/entries';
import { entryKey, isCorrection } from '../../../core/lists/identity';
import { wordOf } from '../../../core/lists/played-form';
import { LIST_LIMITS, type ListEntry } from '../../../core/lists/word-list';
import { TEXT_JOINT } from '../../../core/values/edits';

export interface DraftRow extends BroughtEntry {
  key: string;
  /** As its source had it. */
  word: string | null;
}

export type RowChange = Partial<Pick<ListEntry, 'written' | 'clue'>>;

/** A change by hand, and the row as it was then. */
interface Edit {
  of: DraftRow;
  change: RowChange;
}

/** When more words than these are new at once, another text was brought, and no typo mended. */
const MOST_MENDED = 20;

const tidy = ({ id, written, clue }: ListEntry): ListEntry => ({
  ...(id && { id }),
  written: tidyText(written),
  clue: tidyText(clue),
});

function keyed(entry: BroughtEntry): DraftRow {
  const word = wordOf(entry.written);
  return { ...entry, word, key: word === null ? entry.written : entryKey({ ...entry, word }) };
}

const ownClue = ({ clue, isOurs }: DraftRow) => (isOurs ? '' : clue);

const isMended = (before: DraftRow, after: DraftRow) =>
  isCorrection(before.word ?? '', after.word ?? '') ||
  (ownClue(before) !== '' && ownClue(before) === ownClue(after));

/** Of a change by hand and one in the source, the later stands. A clue that another source adds joins it. */
function edited(row: DraftRow, { of, change }: Edit): DraftRow {
  const written = row.written === of.written ? (change.written ?? row.written) : row.written;
  const [was, is] = [ownClue(of), ownClue(row)];
  if (change.clue !== undefined && (is === was || is.startsWith(was + TEXT_JOINT))) {
    return { ...row, written, clue: change.clue + is.slice(was.length), isOurs: false };
  }
  // The dictionary's clue was that of another word.
  return { ...row, written, clue: row.isOurs && wordOf(written) !== row.word ? '' : row.clue };
}

/** The one list in the editor. Each source adds to it, and changes by hand outlast another reading. */
export class Draft {
  rows: DraftRow[] = [];
  private readonly sources = new Map<unknown, { rows: DraftRow[]; removed: Set<string> }>();
  private merged: DraftRow[] = [];
  private added: DraftRow[] = [];
  private addedSoFar = 0;
  private readonly edits = new Map<string, Edit>();
  private keptClues = new Set<string>();

  /** Without the rows that were left empty. */
  get entries(): ListEntry[] {
    return this.rows.map(tidy).filter(({ written, clue }) => written || clue);
  }

  readonly problemOf = (row: ListEntry) => {
    const entry = tidy(row);
    return entry.written || entry.clue ? problemOf(entry, this.keptClues) : null;
  };

  readonly isClueLong = (row: ListEntry): boolean =>
    row.clue.length > LIST_LIMITS.clue && this.problemOf(row)?.reason === 'clue-long';

  startFrom(saved: readonly ListEntry[]): void {
    this.keptClues = new Set(saved.map(({ clue }) => clue));
    this.bring('saved', saved);
  }

  /** Takes the place of that source's last reading, and of no other's. */
  bring(source: unknown, entries: readonly BroughtEntry[]): void {
    const rows = entries.map(keyed);
    const before = this.sources.get(source)?.removed;
    // A removed word that has left its source may be written again.
    const removed = new Set(rows.flatMap(({ key }) => (before?.has(key) ? [key] : [])));
    this.sources.set(source, { rows, removed });
    this.merge();
  }

  add(entry: ListEntry = { written: '', clue: '' }): void {
    this.added.push({ ...entry, word: null, key: `#${this.addedSoFar++}` });
    this.show();
  }

  change(key: string, change: RowChange): void {
    this.edit(
      key,
      change,
      [...this.merged, ...this.added].find((row) => row.key === key),
    );
    this.show();
  }

  remove(key: string): void {
    const word = this.merged.find((row) => row.key === key)?.word;
    const others = new Set(
      this.merged.flatMap((row) => (row.word === word && row.key !== key ? [row.key] : [])),
    );
    for (const { rows, removed } of this.sources.values()) {
      for (const row of rows) if (row.word === word && !others.has(row.key)) removed.add(row.key);
    }
    this.added = this.added.filter((row) => row.key !== key);
    this.edits.delete(key);
    this.merge();
  }

  shortenClues(): void {
    this.changeEach((row) =>
      this.isClueLong(row) ? { clue: shortened(tidyText(row.clue), LIST_LIMITS.clue) } : null,
    );
  }

  respell(corrections: ReadonlyMap<string, string>): void {
    this.changeEach((row) => {
      const written = corrections.get(tidyText(row.written));
      return written ? { written } : null;
    });
  }

  private changeEach(changeOf: (row: DraftRow) => RowChange | null): void {
    const unedited = [...this.merged, ...this.added];
    this.rows.forEach((row, index) => {
      const change = changeOf(row);
      if (change) this.edit(row.key, change, unedited[index]);
    });
    this.show();
  }

  private edit(key: string, change: RowChange, of: DraftRow | undefined): void {
    const before = this.edits.get(key);
    if (!of) return;
    const shown = before && edited(of, before);
    const standing = shown && {
      ...(shown.written !== of.written && { written: shown.written }),
      ...(before.change.clue !== undefined && { clue: shown.clue }),
    };
    this.edits.set(key, { of, change: { ...standing, ...change } });
  }

  private merge(): void {
    const all = [...this.sources.values()].flatMap(({ rows, removed }) =>
      rows.filter(({ key }) => !removed.has(key)),
    );
    const known = new Set(this.merged.map(({ key }) => key));
    this.merged = mergeEntries(all, undefined, ({ word }) => word);
    const fresh = this.merged.filter(({ key }) => !known.has(key));
    if (fresh.length <= MOST_MENDED) this.followTypos(fresh);
    this.show();
  }

  /** An edit whose word has left its source goes to the new word that is like it. */
  private followTypos(fresh: readonly DraftRow[]): void {
    const present = new Set([...this.merged, ...this.added].map(({ key }) => key));
    for (const [key, edit] of [...this.edits]) {
      const heir =
        !present.has(key) &&
        fresh.find((row) => !this.edits.has(row.key) && isMended(edit.of, row));
      if (!heir) continue;
      this.edits.delete(key);
      this.edits.set(heir.key, edit);
    }
  }

  private show(): void {
    this.rows = [...this.merged, ...this.added].map((row) => {
      const edit = this.edits.get(row.key);
      return edit ? edited(row, edit) : row;
    });
  }
}
