import { DRAW_SHEET } from '../bridge/wire';
import { SHEET_NAMES } from '../core/paper/options';
import type { Sheet } from '../core/paper/sheet';
import type { PaperSize } from '../core/values/paper-size';
import { layOut, loadSheetFonts } from './components/paper/pages';

/** The hidden page that main prints. It is laid out as the preview is. */
async function drawSheet(sheet: Sheet, size: PaperSize): Promise<void> {
  if (sheet.exercises) document.title = `${SHEET_NAMES[sheet.exercises.kind]}: ${sheet.title}`;
  await loadSheetFonts();
  layOut(document.body, sheet, size);
}

Object.assign(window, { [DRAW_SHEET]: drawSheet });
