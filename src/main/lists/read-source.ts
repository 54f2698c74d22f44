import { extname } from 'node:path';
import type { ListSource } from '../../bridge/list-channels';
import type { Vocabulary } from '../../core/lists/entries';
import { EMPTY_PREVIEW, type Preview, type ReadingChoices } from '../../core/lists/reading/preview';
import { readTable } from '../../core/lists/reading/read-table';
import { tableOf } from '../../core/lists/reading/table';
import { UNREADABLE_FORMATS, type ListRefusal } from '../../core/lists/word-list';
import { accept, refuse, type Decision } from '../../core/values/decision';
import { decodeText } from '../files/decode-text';
import { listInPage } from './page';
import { readWorkbook } from './workbook';

type Reading = Decision<Preview, ListRefusal>;

export interface Reader {
  vocabulary: Vocabulary;
  /** The folder that holds out/. */
  appFolder: string;
}

const ZIP_MARK = 'PK\x03\x04';
const MARKUP = /^\s*(?:<!--[^>]*>\s*)?<(?:!doctype|html|\?xml)/i;

function readText(text: string, choices: ReadingChoices, { vocabulary }: Reader): Reading {
  if (MARKUP.test(text.slice(0, 1000))) {
    const shared = listInPage(text);
    if ('refusal' in shared) return shared;
    const { name, anyLetters } = shared.accepted;
    const entries = shared.accepted.entries.map(({ written, clue }) => ({ written, clue }));
    return accept({ ...EMPTY_PREVIEW, entries, shared: { name, anyLetters } });
  }
  const table = tableOf(text);
  return 'refusal' in table ? table : readTable(table.accepted, choices, vocabulary);
}

async function readSheets(
  bytes: Buffer,
  choices: ReadingChoices,
  reader: Reader,
): Promise<Reading> {
  const workbook = await readWorkbook(bytes, reader.appFolder);
  if ('refusal' in workbook) return workbook;
  const all = workbook.accepted;
  const sheets = all.length > 1 ? all.map(({ name }) => name) : [];
  const sheet = all[sheets.length > 0 ? (choices.sheet ?? -1) : 0];
  if (!sheet) return accept({ ...EMPTY_PREVIEW, sheets });
  if (!sheet.rows) return refuse({ reason: 'too-many-entries' });
  const read = readTable(sheet.rows, choices, reader.vocabulary);
  return 'refusal' in read ? read : accept({ ...read.accepted, sheets });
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
    return readSheets(bytes, choices, reader);
  const text = await decodeText(bytes);
  if (text && !text.includes('\0')) return readText(text, choices, reader);
  return refuse({ reason: extension === 'xlsx' ? 'workbook-damaged' : 'not-text' });
}
