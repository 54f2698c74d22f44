import { unlink } from 'node:fs/promises';
import * as v from 'valibot';
import { matching } from '../../core/values/schema-parts';
import { nullIfMissing, patiently } from '../files/failures';
import { parseJson } from '../files/json';
import { PLAYER_ID } from './ids';
import { PlacedRecordSchema, type CheckedRecord, type PlacedRecord } from './placed-record';
import { FORMAT_VERSION, RecordFile } from './record-file';
import type { Report } from './saver';

export const JOURNAL = 'importing.jsonl';

/** What an import, or its undoing, does to the store. Doing it twice is the same as once. */
export interface ChangeSet {
  /** Taken out first, each only if it is still as it stands here. */
  withdrawn: CheckedRecord[];
  added: CheckedRecord[];
  /** The ids of the players who go. */
  leaving: string[];
}

const LineSchema = v.union([
  v.object({ withdraw: PlacedRecordSchema }),
  v.object({ leaving: matching(PLAYER_ID) }),
  PlacedRecordSchema,
]);

/** Holds a change until all of it is on disk, so that a kill leaves the whole of it or none. */
export class Journal {
  private readonly file: RecordFile;

  constructor(
    path: string,
    private readonly report: Report,
  ) {
    this.file = new RecordFile(path, 'importing');
  }

  write({ withdrawn, added, leaving }: ChangeSet): Promise<void> {
    const lines = [
      ...withdrawn.map(({ placed }) => ({ withdraw: placed })),
      ...added.map(({ placed }) => placed),
      ...leaving.map((id) => ({ leaving: id })),
    ];
    return patiently(() => this.file.replace(lines));
  }

  async remove(): Promise<void> {
    await unlink(this.file.path).catch(nullIfMissing);
  }

  /** Null unless it is whole. `check` reads a record of the format that the journal is in. */
  async read(
    check: (placed: PlacedRecord, version: number) => CheckedRecord | null,
  ): Promise<ChangeSet | null> {
    const content = await patiently(() => this.file.read()).catch(() => {
      this.report({ kind: 'file-unreadable', file: JOURNAL });
    });
    if (!content) return null;
    const version = content.version ?? FORMAT_VERSION;
    if (version > FORMAT_VERSION) {
      this.report({ kind: 'file-newer', file: JOURNAL });
      return null;
    }
    const changes: ChangeSet = { withdrawn: [], added: [], leaving: [] };
    const take = (line: unknown): boolean => {
      if (!v.is(LineSchema, line)) return false;
      if ('leaving' in line) return changes.leaving.push(line.leaving) > 0;
      const checked = check('withdraw' in line ? line.withdraw : line, version);
      return (
        !!checked && ('withdraw' in line ? changes.withdrawn : changes.added).push(checked) > 0
      );
    };
    if (!content.isCut && content.lines.every((line) => take(parseJson(line)))) return changes;
    this.report({ kind: 'import-cut-short' });
    await this.remove().catch(() => undefined);
    return null;
  }
}
