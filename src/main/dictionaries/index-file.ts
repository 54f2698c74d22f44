import { NoticeError } from '../../core/storage/notice';
import { WORD_LENGTHS } from '../../core/words/lexicon';
import { WordIndex, type IndexHeader, type IndexParts } from '../../core/words/word-index';
import { readZipped } from './read-list';

/** The short one repeats the words that fit a board, so that a game need not hold all the others. */
export const INDEXES = [
  { file: 'index-short.gz', longest: Math.max(...WORD_LENGTHS) },
  { file: 'index.gz', longest: Infinity },
] as const;

export const indexFileFor = (letters: number): string =>
  INDEXES[letters <= INDEXES[0].longest ? 0 : 1].file;

/** What the file holds once unzipped: a line of JSON, the pattern ids, and the packed words. */
export function indexBytes({ header, patternIds, packed }: IndexParts): Buffer {
  const line = `${JSON.stringify({ ...header, idBytes: patternIds.length })}\n`;
  return Buffer.concat([Buffer.from(line), patternIds, packed]);
}

export function readIndex(folder: string, file: string): WordIndex {
  const bytes = readZipped(folder, file);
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
    throw new NoticeError({ kind: 'list-damaged', file, line: null });
  }
}
