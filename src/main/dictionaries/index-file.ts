import { NoticeError } from '../../core/storage/notice';
import { WordIndex, type IndexHeader, type IndexParts } from '../../core/words/word-index';
import { readZipped } from './read-list';

export const INDEX_FILE = 'index.gz';

/** What the file holds once unzipped: a line of JSON, the pattern ids, and the packed words. */
export function indexBytes({ header, patternIds, packed }: IndexParts): Buffer {
  const line = `${JSON.stringify({ ...header, idBytes: patternIds.length })}\n`;
  return Buffer.concat([Buffer.from(line), patternIds, packed]);
}

export function readIndex(folder: string): WordIndex {
  const bytes = readZipped(folder, INDEX_FILE);
  try {
    const idsAt = bytes.indexOf('\n') + 1;
    const header = JSON.parse(bytes.toString('utf8', 0, idsAt)) as IndexHeader & {
      idBytes: number;
    };
    const wordsAt = idsAt + header.idBytes;
    return new WordIndex({
      header,
      patternIds: bytes.subarray(idsAt, wordsAt),
      packed: bytes.subarray(wordsAt),
    });
  } catch {
    throw new NoticeError({ kind: 'list-damaged', file: INDEX_FILE, line: null });
  }
}
