import { html, nothing } from 'lit';
import type { LeftOut, Preview, ReadingChoices } from '../../../core/lists/reading/preview';
import { dropdown, toggle } from '../../components/forms/fields';
import { counted } from '../../text/format';
import { problemText } from './text';

type Choose = (choices: ReadingChoices) => void;

const MOST_LISTED = 200;

export function sheetChoice({ sheets }: Preview, { sheet }: ReadingChoices, choose: Choose) {
  if (sheets.length === 0) return nothing;
  const names = sheets.map((name, index) => [index, name] as const);
  return dropdown<number | undefined>({
    label: 'El libro tiene varias hojas. ¿Cuál quieres?',
    options: sheet === undefined ? [[undefined, 'Elige una hoja'], ...names] : names,
    value: sheet,
    onChange: (chosen) => choose({ sheet: chosen }),
  });
}

export function columnChoices({ layout }: Preview, choices: ReadingChoices, choose: Choose) {
  if (
    !layout ||
    (layout.columns.length < 2 && !layout.hasHeader && choices.hasHeader === undefined)
  )
    return nothing;
  const columns = layout.columns.map(
    ({ index, sample }) => [index, `${index + 1}: ${sample}`] as const,
  );
  return html`<div class="pair">
      ${dropdown({
        label: 'Columna que se juega',
        options: columns,
        value: layout.words,
        onChange: (words) => choose({ ...choices, words }),
      })}
      ${dropdown<number | null>({
        label: 'Columna de la pista',
        options: [...columns.filter(([index]) => index !== layout.words), [null, 'Ninguna']],
        value: layout.clues,
        onChange: (clues) => choose({ ...choices, clues }),
      })}
    </div>
    ${toggle('Con encabezado', 'La primera fila nombra las columnas.', layout.hasHeader, (hasHeader) => choose({ ...choices, hasHeader }))}`;
}

export function leftOutList(leftOut: readonly LeftOut[]) {
  if (leftOut.length === 0) return nothing;
  const line = ({ row, text, why }: LeftOut) =>
    html`<li>Fila ${row}, «<bdi>${text}</bdi>». ${problemText(why)}</li>`;
  const more = leftOut.length - MOST_LISTED;
  return html`<details class="left-out" .open=${leftOut.length <= 5}>
    <summary>${counted(leftOut.length, 'fila se queda fuera', 'filas se quedan fuera')}</summary>
    <ul>
      ${leftOut.slice(0, MOST_LISTED).map(line)}
      ${more > 0 ? html`<li>Y ${counted(more, 'fila')} más.</li>` : nothing}
    </ul>
  </details>`;
}
