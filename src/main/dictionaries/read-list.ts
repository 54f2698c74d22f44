import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { NoticeError } from '../../core/storage/notice';
import { ALPHABET, SPELLED_ALPHABET } from '../../core/words/letters';

export const FOLDED = `[${ALPHABET}]`;
export const SPELLED = `[${SPELLED_ALPHABET}]`;
/** A word or a phrase. */
export const HEADWORD = `${SPELLED}+(?: ${SPELLED}+)*`;

const MOST_UNZIPPED_AT_ONCE = 2 ** 24;

/** The first column of a line with tabs. */
export const wordOf = (line: string): string => line.slice(0, line.indexOf('\t'));

export function readBytes(folder: string, file: string): Buffer {
  try {
    return readFileSync(join(folder, file));
  } catch {
    throw new NoticeError({ kind: 'list-missing', file });
  }
}

/** Gzip's checksum tells a damaged file. */
export function readZipped(folder: string, file: string): Buffer {
  const zipped = readBytes(folder, file);
  try {
    // Its last four bytes are its size. Unzipped in pieces and then joined, it would be held twice.
    const size = zipped.readUInt32LE(zipped.length - 4);
    return gunzipSync(zipped, { chunkSize: Math.min(size, MOST_UNZIPPED_AT_ONCE) + 1 });
  } catch {
    throw new NoticeError({ kind: 'list-damaged', file, line: null });
  }
}

/** `linePattern` is the source of a regular expression that every line must match. */
export function readText(folder: string, file: string, linePattern: string): string {
  // trim() also drops a byte order mark.
  const text = readBytes(folder, file).toString().replaceAll('\r', '').trim();
  const fault = text.search(new RegExp(`^(?!(?:${linePattern})$)`, 'm'));
  if (fault >= 0) {
    const line = text === '' ? null : text.slice(0, fault).split('\n').length;
    throw new NoticeError({ kind: 'list-damaged', file, line });
  }
  return text;
}

export const readList = (folder: string, file: string, linePattern: string): string[] =>
  readText(folder, file, linePattern).split('\n');
