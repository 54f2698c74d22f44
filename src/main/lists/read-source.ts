import { extname } from 'node:path';
import type { ListSource } from '../../bridge/list-channels';
import { EMPTY_PREVIEW, type ReadingChoices } from '../../core/lists/reading/preview';
import { readList } from '../../core/lists/reading/read-list';
import { UNREADABLE_FORMATS } from '../../core/lists/word-list';
import { accept, refuse } from '../../core/values/decision';
import type { Lexicon } from '../../core/words/lexicon';
import { decodeText } from '../files/decode-text';
import { listInPage } from './page';
import type { Reading, ReadingJob } from './reading-job';

export interface Reader {
  lexicon: Lexicon;
  /** Does a job away from the window's thread. */
  readApart(job: ReadingJob): Promise<Reading>;
}

const ZIP_MARK = 'PK\x03\x04';
const MARKUP = /^\s*(?:<!--[^>]*>\s*)?<(?:!doctype|html|\?xml)/i;
/** Up to here, reading takes less than starting a thread. */
const SHORT_TEXT = 8000;

function readText(
  text: string,
  choices: ReadingChoices,
  reader: Reader,
): Reading | Promise<Reading> {
  if (MARKUP.test(text.slice(0, 1000))) {
    const shared = listInPage(text);
    if ('refusal' in shared) return shared;
    const { id, name, anyLetters } = shared.accepted;
    const entries = shared.accepted.entries.map(({ written, clue }) => ({ written, clue }));
    return accept({ ...EMPTY_PREVIEW, entries, shared: { id, name, anyLetters } });
  }
  return text.length > SHORT_TEXT
    ? reader.readApart({ text, choices })
    : readList(text, choices, reader.lexicon);
}

/** Pasted text, a text file, a workbook or a shared page, as a list to preview. */
export async function readSource(
  source: ListSource,
  choices: ReadingChoices,
  reader: Reader,
): Promise<Reading> {
  if ('text' in source) return readText(source.text, choices, reader);
  const extension = extname(source.fileName).slice(1).toLowerCase();
  if (UNREADABLE_FORMATS.includes(extension))
    return refuse({ reason: 'unreadable-format', extension });
  const bytes = Buffer.from(source.bytes);
  if (bytes.length === 0) return accept(EMPTY_PREVIEW);
  if (bytes.toString('latin1', 0, ZIP_MARK.length) === ZIP_MARK)
    return reader.readApart({ workbook: source.bytes, choices });
  const text = await decodeText(bytes);
  if (text && !text.includes('\0')) return readText(text, choices, reader);
  return refuse({ reason: extension === 'xlsx' ? 'workbook-damaged' : 'not-text' });
}
