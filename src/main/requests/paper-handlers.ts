import type { Handlers } from '../../bridge/channels';
import { SHEET_NAMES, type SheetOptions } from '../../core/paper/options';
import { refuse } from '../../core/values/decision';
import { usualPaperIn } from '../../core/values/paper-size';
import { findList, playableOf } from '../lists/library';
import type { Services } from '../services';
import type { Desktop } from './desktop';

export function paperHandlers({ store, lexicon }: Services, desktop: Desktop) {
  async function sheetOf(id: string, options: SheetOptions) {
    const { makeSheet } = await import('../../core/paper/sheet');
    const list = await findList(store, id);
    return list && makeSheet(list.name, playableOf(list), options, lexicon);
  }

  return {
    'paper:usual-size': () => usualPaperIn(desktop.country()),
    'paper:sheet': ({ id, options }) => sheetOf(id, options),
    async 'paper:save'({ id, options, size }) {
      const { savePdf } = await import('../paper/save-pdf');
      const sheet = await sheetOf(id, options);
      if (!sheet?.exercises) return refuse({ reason: sheet ? 'too-few' : 'list-gone' });
      return savePdf(sheet, SHEET_NAMES[options.kind], size, desktop);
    },
  } satisfies Partial<Handlers>;
}
