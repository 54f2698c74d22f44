import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { PdfRefusal, SavedPdf } from '../../bridge/paper-channels';
import type { Sheet } from '../../core/paper/sheet';
import { accept, refuse, type Decision } from '../../core/values/decision';
import type { PaperSize } from '../../core/values/paper-size';
import { writeFailureOf } from '../files/failures';
import { replaceFile } from '../files/replace-file';
import type { Desktop } from '../requests/desktop';

const PDF_DIALOG = {
  title: 'Guardar PDF',
  button: 'Guardar',
  type: { name: 'Documento PDF', extensions: ['pdf'] },
};
/** In characters, which may take four of a file name's 255 bytes each. */
const LONGEST_NAME = 54;

/** Letters and digits alone, so that a list's name cannot steer the path. */
function suggestedName({ title, portions, portion }: Sheet, kindName: string): string {
  const words = `${kindName} ${title}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = [...words.join('-')].slice(0, LONGEST_NAME).join('');
  return `${name}${portions.length > 1 ? `-parte-${portion + 1}` : ''}.pdf`;
}

/**
 * The system opens a file by its ending, which Linux's dialog does not add. The dialog asked about
 * replacing only the name as typed, so a longer one must be free.
 */
function endingInPdf(path: string): string {
  if (/\.pdf$/i.test(path)) return path;
  for (let copy = 1; ; copy++) {
    const free = `${path}${copy > 1 ? ` (${copy})` : ''}.pdf`;
    if (!existsSync(free)) return free;
  }
}

/** Asks where, writes the PDF there and opens it. Null when the dialog is cancelled. */
export async function savePdf(
  sheet: Sheet,
  kindName: string,
  size: PaperSize,
  desktop: Desktop,
): Promise<Decision<SavedPdf, PdfRefusal> | null> {
  const chosen = await desktop.chooseExportFile(suggestedName(sheet, kindName), PDF_DIALOG);
  if (!chosen) return null;
  const pdf = await desktop.drawPdf(sheet, size);
  if (!pdf) return refuse({ reason: 'not-drawn' });
  const path = endingInPdf(chosen);
  try {
    await replaceFile(path, pdf);
  } catch (error) {
    return refuse({ reason: writeFailureOf(error) });
  }
  return accept({ name: basename(path), isOpened: await desktop.openFile(path) });
}
