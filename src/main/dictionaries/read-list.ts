import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NoticeError } from '../../core/storage/notice';
import { ALPHABET, SPELLED_ALPHABET } from '../../core/words/letters';

export const FOLDED = `[${ALPHABET}]`;
export const SPELLED = `[${SPELLED_ALPHABET}]`;
/** A word or a phrase. */
export const HEADWORD = `${SPELLED}+(?: ${SPELLED}+)*`;

export function readBytes(folder: string, file: string): Buffer {
  try {
    return readFileSync(join(folder, file));
  } catch {
    throw new NoticeError({ kind: 'list-missing', file });
  }
}

/** `linePattern` is the source of a regular expression that every line must match. */
export function readList(folder: string, file: string, linePattern: string): string[] {
  // trim() also drops a byte order mark.
  const text = readBytes(folder, file).toString().replaceAll('\r', '').trim();
  const fault = text.search(new RegExp(`^(?!(?:${linePattern})$)`, 'm'));
  if (fault >= 0) {
    const line = text === '' ? null : text.slice(0, fault).split('\n').length;
    throw new NoticeError({ kind: 'list-damaged', file, line });
  }
  return text.split('\n');
}
