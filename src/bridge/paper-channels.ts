import * as v from 'valibot';
import { SheetOptionsSchema } from '../core/paper/options';
import type { Sheet } from '../core/paper/sheet';
import type { WriteFailure } from '../core/storage/notice';
import type { Decision } from '../core/values/decision';
import { PAPER_SIZES, type PaperSize } from '../core/values/paper-size';
import { IdSchema } from '../core/values/schema-parts';
import { Nothing, replies } from './replies';

export interface SavedPdf {
  name: string;
  /** False when the system has nothing to open it with. */
  isOpened: boolean;
}

export interface PdfRefusal {
  reason: WriteFailure | 'list-gone' | 'too-few' | 'not-drawn';
}

const sheet = { id: IdSchema, options: SheetOptionsSchema };

export const PAPER_CHANNELS = {
  'paper:usual-size': replies<PaperSize>().to(Nothing),
  /** Null when the list is gone. */
  'paper:sheet': replies<Sheet | null>().to(v.object(sheet)),
  /** Null is a cancelled dialog. */
  'paper:save': replies<Decision<SavedPdf, PdfRefusal> | null>().to(
    v.object({ ...sheet, size: v.picklist(PAPER_SIZES) }),
  ),
};
