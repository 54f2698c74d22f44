import { EMPTY_PREVIEW, type Preview, type ReadingChoices } from '../../core/lists/reading/preview';
import { readList } from '../../core/lists/reading/read-list';
import { textOfSheet } from '../../core/lists/reading/source';
import type { ListRefusal } from '../../core/lists/word-list';
import { accept, refuse, type Decision } from '../../core/values/decision';
import type { Lexicon } from '../../core/words/lexicon';
import { readWorkbook } from './workbook';

export type Reading = Decision<Preview, ListRefusal>;
export type ReadingJob = { choices: ReadingChoices } & (
  { text: string } | { workbook: Uint8Array }
);

export async function runJob(job: ReadingJob, lexicon: Lexicon): Promise<Reading> {
  if ('text' in job) return readList(job.text, job.choices, lexicon);
  const workbook = await readWorkbook(job.workbook);
  if ('refusal' in workbook) return workbook;
  const all = workbook.accepted;
  const sheets = all.length > 1 ? all.map(({ name }) => name) : [];
  const sheet = all[sheets.length > 0 ? (job.choices.sheet ?? -1) : 0];
  if (!sheet) return accept({ ...EMPTY_PREVIEW, sheets });
  if (!sheet.rows) return refuse({ reason: 'workbook-too-large' });
  const text = textOfSheet(sheet.rows);
  const choices = text.includes('\t') ? { fields: '=\t' as const, ...job.choices } : job.choices;
  const read = readList(text, choices, lexicon);
  return 'refusal' in read ? read : accept({ ...read.accepted, sheets });
}
