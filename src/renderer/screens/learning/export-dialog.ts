import { html } from 'lit';
import { Layers, Sheet } from 'lucide';
import type { WordFilter } from '../../../core/learning/my-words';
import { WORD_FORMATS } from '../../../core/learning/views';
import { request } from '../../platform/bridge';
import { card } from '../../components/buttons';
import { openDialog } from '../../components/dialog';
import type { Message } from '../../components/forms/fields';
import { counted } from '../../text/format';
import { wordExportText } from '../../text/learning';

const FORMATS = {
  anki: { name: 'Para Anki', detail: 'Impórtalo en Anki como notas básicas', shape: Layers },
  csv: { name: 'Para Excel (CSV)', detail: 'Una fila por palabra', shape: Sheet },
};

/** Resolves with what to tell, or with null if the player cancels. */
export async function exportWords(
  which: string[] | WordFilter,
  count: number,
): Promise<Message | null> {
  if (count === 0) return { text: 'No hay ninguna palabra que exportar.' };
  const choice = await openDialog(
    `Exportar ${counted(count, 'palabra')}`,
    (close) =>
      html`<p>
          Cada palabra va con su definición, su ejemplo y tu nota. Para exportar solo algunas, usa
          los filtros o marca sus casillas.
        </p>
        ${WORD_FORMATS.map((format) => card({ ...FORMATS[format], onClick: () => close(format) }))}`,
  );
  const format = WORD_FORMATS.find((each) => each === choice);
  const result = format && (await request('learning:export', { format, which }));
  return result ? { text: wordExportText(result), isGood: 'words' in result } : null;
}
