import { readdir, unlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { nullIfMissing, patiently } from '../files/failures';
import { isHalfWritten } from '../files/replace-file';
import type { Report } from './saver';

/** What a data folder holds, once cleared of what a kill left half written. */
export async function namesIn(folder: string, report: Report): Promise<string[]> {
  try {
    const names = (await patiently(() => readdir(folder)).catch(nullIfMissing)) ?? [];
    for (const name of names.filter(isHalfWritten)) {
      await unlink(join(folder, name)).catch(() => undefined);
    }
    return names.filter((name) => !isHalfWritten(name)).sort();
  } catch {
    report({ kind: 'file-unreadable', file: basename(folder) });
    return [];
  }
}

/** Whether a file is `<kind>.jsonl`, or a sync tool's copy such as `<kind> (conflict).jsonl`. */
export const isFileOf = (kind: string, name: string): boolean =>
  name.endsWith('.jsonl') && /^[a-z]+/.exec(name)?.[0] === kind;
