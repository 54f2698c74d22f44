import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Candidate, LeftOut } from '../../../core/lists/reading/preview';
import type { ListEntry } from '../../../core/lists/word-list';
import { button } from '../../components/buttons';
import { dropdown, toggle } from '../../components/forms/fields';
import { counted } from '../../text/format';
import type { SourceReader } from './source-reader';
import { problemText, unusedText } from './text';

const MOST_LISTED = 200;

export function sheetChoice(reader: SourceReader) {
  const [{ sheets }, { sheet }] = [reader.preview, reader.choices];
  if (sheets.length === 0) return nothing;
  const names = sheets.map((name, index) => [index, name] as const);
  return html`<div class=${reader.needsSheet ? 'unchosen' : ''}>
    ${dropdown<number | undefined>({
      label: 'El libro tiene varias hojas. ¿Cuál quieres?',
      options: sheet === undefined ? [[undefined, 'Elige una hoja'], ...names] : names,
      value: sheet,
      onChange: (chosen) => reader.read({ sheet: chosen }),
    })}
  </div>`;
}

export function columnChoices(reader: SourceReader) {
  const { choices } = reader;
  const { layout } = reader.preview;
  if (
    !layout ||
    (layout.columns.length < 2 && !layout.hasHeader && choices.hasHeader === undefined)
  )
    return nothing;
  const columns = layout.columns.map(
    ({ index, sample }) => [index, `${index + 1}: ${sample}`] as const,
  );
  // These are columns of the present cut, so it is chosen with them.
  const choose = (chosen: typeof choices) =>
    reader.read({ ...choices, cards: layout.cards, fields: layout.fields, ...chosen });
  return html`<div class="pair">
      ${dropdown({
        label: 'Columna que se juega',
        options: columns,
        value: layout.words,
        onChange: (words) => choose({ words }),
      })}
      ${dropdown<number | null>({
        label: 'Columna de la pista',
        options: [...columns.filter(([index]) => index !== layout.words), [null, 'Ninguna']],
        value: layout.clues,
        onChange: (clues) => choose({ words: layout.words, clues }),
      })}
    </div>
    ${toggle('Con encabezado', 'La primera fila nombra las columnas.', layout.hasHeader, (hasHeader) => choose({ hasHeader }))}`;
}

const sourceName = ({ fileName }: SourceReader) =>
  fileName === null ? nothing : html` de «<bdi>${fileName}</bdi>»`;

/** Both readings, where two are about as good. Until one is marked, the table shows the first. */
export function candidateChoice(reader: SourceReader, place: number) {
  const { candidates, choices } = reader;
  if (candidates.length === 0) return nothing;
  const option = (candidate: Candidate, index: number) =>
    html`<label>
      <input
        type="radio"
        name="reading-${place}"
        aria-label="Lectura ${index + 1}"
        aria-describedby="reading-${place}-${index}"
        .checked=${live(candidate.choices === choices)}
        @change=${() => reader.read(candidate.choices)}
      />
      <span id="reading-${place}-${index}">
        ${candidate.entries.map(({ written, clue }) => html`<span><b>${written}</b> ${clue}</span>`)}
      </span>
    </label>`;
  return html`<fieldset class="field readings">
    <legend>El texto${sourceName(reader)} se puede leer de dos maneras. ¿Cuál es la tuya?</legend>
    <div class="pair">${candidates.map(option)}</div>
  </fieldset>`;
}

/** All of a source that is not in the table. `wanting` gives null for an entry that is there by now. */
export function leftOutList(
  reader: SourceReader,
  wanting: (entry: ListEntry) => (() => void) | null,
) {
  const { leftOut, layout } = reader.preview;
  const line = ({ row, text, why, entry }: LeftOut) => {
    const add = entry && wanting(entry);
    return html`<li>
      Fila ${row}, «<bdi>${text}</bdi>». ${problemText(why)}
      ${add ? button('Añadirla igualmente', add, { look: 'link' }) : nothing}
    </li>`;
  };
  const more = leftOut.length - MOST_LISTED;
  const unused = layout && unusedText(layout);
  const rows = html`<details class="left-out" .open=${leftOut.length <= 5}>
    <summary>
      ${counted(leftOut.length, 'fila', 'filas')}${sourceName(reader)}
      ${leftOut.length === 1 ? 'se queda' : 'se quedan'} fuera
    </summary>
    <ul>
      ${leftOut.slice(0, MOST_LISTED).map(line)}
      ${more > 0 ? html`<li>Y ${counted(more, 'fila')} más.</li>` : nothing}
    </ul>
  </details>`;
  return [
    leftOut.length > 0 ? rows : nothing,
    unused ? html`<p class="fine-print">${unused}</p>` : nothing,
  ];
}
