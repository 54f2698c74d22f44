import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { X } from 'lucide';
import { wordOf } from '../../../core/lists/played-form';
import { normalize } from '../../../core/words/letters';
import { iconButton } from '../../components/buttons';
import { LightElement } from '../../components/light-element';
import { upper } from '../../text/format';
import type { Draft, DraftRow, RowChange } from './draft';
import { problemText } from './text';

/** Rows are drawn, compared and laid out so many at a time, so that a long list costs a key little. */
const GROUP = 100;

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

/** Every row of the draft, to be edited. A long list fills in over several frames. */
@customElement('list-preview')
export class ListPreview extends LightElement {
  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) rows: readonly DraftRow[] = [];
  @property({ attribute: false }) onChange: () => void = () => undefined;
  @state() private drawn = 2 * GROUP;
  private isGrowing = false;

  async focusOnCell(index: number, part: 'written' | 'clue' | 'remove'): Promise<void> {
    this.drawn = Math.max(this.drawn, index + 1);
    await this.updateComplete;
    const row = this.querySelectorAll('tbody tr')[index];
    row?.querySelector<HTMLElement>(`.cell-${part} :is([role="textbox"], button)`)?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.isGrowing = false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override render() {
    const shown = Math.min(this.drawn, this.rows.length);
    const starts = Array.from({ length: Math.ceil(shown / GROUP) }, (_, group) => group * GROUP);
    return html`<table
      class="list-preview"
      aria-label="Vista previa"
      aria-busy=${shown < this.rows.length}
    >
      <thead>
        <tr>
          <th scope="col">Palabra</th>
          <th scope="col">Pista</th>
          <td></td>
        </tr>
      </thead>
      ${starts.map((start) => this.group(start))}
    </table>`;
  }

  protected override updated(): void {
    if (this.isGrowing || this.drawn >= this.rows.length) return;
    this.isGrowing = true;
    this.later(0, () => {
      this.isGrowing = false;
      this.drawn += GROUP;
    });
  }

  private group(start: number) {
    const rows = this.rows.slice(start, start + GROUP);
    const draw = (row: DraftRow, at: number) =>
      guard([row.written, row.clue, start + at], () => this.row(row, start + at));
    return guard(
      rows,
      () =>
        html`<tbody class=${start > GROUP ? 'far' : ''}>
          ${repeat(rows, ({ key }) => key, draw)}
        </tbody>`,
    );
  }

  private row(row: DraftRow, index: number): TemplateResult {
    const { key, written, clue } = row;
    const number = index + 1;
    const problem = this.draft.problemOf(row);
    const isClueWrong = problem?.reason === 'clue-long';
    const word = wordOf(written);
    const note = word && word !== normalize(written).trim() ? `Se juega ${upper(word)}` : '';
    return html`<tr>
      <td class="cell-written">
        ${cell(`Palabra ${number}`, written, !!problem && !isClueWrong, (text) => this.change(key, { written: text }))}
        ${note ? html`<small aria-hidden="true" data-note=${note}></small>` : nothing}
        ${problem && !isClueWrong ? html`<small class="problem">${problemText(problem)}</small>` : nothing}
      </td>
      <td class="cell-clue">
        ${cell(`Pista ${number}`, clue, isClueWrong, (text) => this.change(key, { clue: text }))}
        ${isClueWrong ? html`<small class="problem">${problemText(problem)}</small>` : nothing}
      </td>
      <td class="cell-remove">
        ${iconButton(X, `Quitar la fila ${number}`, () => this.removeRow(key, index))}
      </td>
    </tr>`;
  }

  private change(key: string, change: RowChange): void {
    this.draft.change(key, change);
    this.onChange();
  }

  private async removeRow(key: string, index: number): Promise<void> {
    this.draft.remove(key);
    this.rows = this.draft.rows;
    this.onChange();
    await this.focusOnCell(Math.min(index, this.rows.length - 1), 'remove');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'list-preview': ListPreview;
  }
}
