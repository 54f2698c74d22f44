import { html, nothing, type TemplateResult } from 'lit';
import { Delete } from 'lucide';
import type { Mark } from '../../../core/tiles/scoring';
import { upper } from '../../text/format';
import { icon } from '../buttons';
import type { Typist } from './typist';
import { ACCENTED_VOWELS } from '../../../core/words/letters';

const ROWS = ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'];

export interface KeyboardOptions {
  typist: Typist;
  marks: ReadonlyMap<string, Mark>;
  describe: (mark: Mark) => string;
  /** Whether it has «Enviar» and «Borrar». */
  editing: boolean;
  withTildes?: boolean;
  /** Splits each key into a part for each board. */
  split?: (letter: string) => { parts: (Mark | undefined)[]; description: string };
}

/** Its keys are out of the tab order: the real keyboard does all that they do. */
export function keyboard(options: KeyboardOptions): TemplateResult {
  const { typist, marks, describe, editing, withTildes, split } = options;
  const letterKey = (letter: string) => {
    const mark = marks.get(letter);
    const { parts, description = mark && describe(mark) } = split?.(letter) ?? {};
    return html`<button
      type="button"
      class="key ${mark ?? ''} ${parts ? 'split' : ''}"
      tabindex="-1"
      aria-description=${description || nothing}
      @click=${() => typist.type(letter)}
    >
      ${parts ? html`${parts.map((part) => html`<i class=${part ?? ''}></i>`)}<b>${upper(letter)}</b>` : upper(letter)}
    </button>`;
  };
  const submit = html`<button
    type="button"
    class="key wide"
    tabindex="-1"
    @click=${() => typist.submit()}
  >
    Enviar
  </button>`;
  const erase = html`<button
    type="button"
    class="key wide"
    tabindex="-1"
    aria-label="Borrar"
    @click=${() => typist.edit('erase')}
  >
    ${icon(Delete)}
  </button>`;
  return html`<div class="keyboard" role="group" aria-label="Teclado">
    ${withTildes ? html`<div>${[...ACCENTED_VOWELS].map(letterKey)}</div>` : nothing}
    ${ROWS.map((row, index) => {
      const keys = [...row].map(letterKey);
      return html`<div>
        ${editing && index === ROWS.length - 1 ? [submit, keys, erase] : keys}
      </div>`;
    })}
  </div>`;
}
