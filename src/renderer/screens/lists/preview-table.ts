import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { X } from 'lucide';
import { wordOf } from '../../../core/lists/played-form';
import type { ListEntry } from '../../../core/lists/word-list';
import { normalize } from '../../../core/words/letters';
import { iconButton } from '../../components/buttons';
import { upper } from '../../text/format';
import { rowProblem, type DraftRow } from './draft';
import { problemText } from './text';

/** A null change removes the row. */
type OnChange = (key: string, change: Partial<ListEntry> | null) => void;

/** Far over any limit, and short of what is slow to lay out. */
const LONGEST_CELL = 1000;

function keepOneLine(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

function cell(label: string, text: string, isInvalid: boolean, onInput: (text: string) => void) {
  return html`<div
    contenteditable="plaintext-only"
    role="textbox"
    aria-label=${label}
    aria-invalid=${isInvalid}
    .textContent=${live(text)}
    @keydown=${keepOneLine}
    @input=${(event: Event) => onInput((event.target as HTMLElement).textContent.slice(0, LONGEST_CELL))}
  ></div>`;
}

function tableRow(row: DraftRow, number: number, onChange: OnChange): TemplateResult {
  const { key, written, clue } = row;
  const problem = rowProblem(row);
  const isClueWrong = problem?.reason === 'clue-long';
  const word = wordOf(written);
  const note = word && word !== normalize(written).trim() ? `Se juega ${upper(word)}` : '';
  return html`<tr>
    <td class="written">
      ${cell(`Palabra ${number}`, written, !!problem && !isClueWrong, (text) => onChange(key, { written: text }))}
      ${note ? html`<small aria-hidden="true" data-note=${note}></small>` : nothing}
      ${problem && !isClueWrong ? html`<small class="problem">${problemText(problem)}</small>` : nothing}
    </td>
    <td>
      ${cell(`Pista ${number}`, clue, isClueWrong, (text) => onChange(key, { clue: text }))}
      ${isClueWrong ? html`<small class="problem">${problemText(problem)}</small>` : nothing}
    </td>
    <td>${iconButton(X, `Quitar la fila ${number}`, () => onChange(key, null))}</td>
  </tr>`;
}

export const previewTable = (rows: readonly DraftRow[], onChange: OnChange): TemplateResult =>
  html`<table class="list-preview" aria-label="Vista previa">
    <thead>
      <tr>
        <th scope="col">Palabra</th>
        <th scope="col">Pista</th>
        <td></td>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        rows,
        ({ key }) => key,
        (row, index) =>
          guard([row.written, row.clue, index], () => tableRow(row, index + 1, onChange)),
      )}
    </tbody>
  </table>`;
