import { html, nothing, type TemplateResult } from 'lit';
import { Delete } from 'lucide';
import type { Mark } from '../../core/tiles/scoring';
import { upper } from '../text/format';
import { icon } from './buttons';
import type { Typist } from './typist';

const ROWS = ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'];

export interface KeyboardOptions {
  typist: Typist;
  marks: ReadonlyMap<string, Mark>;
  describe: (mark: Mark) => string;
  /** Whether it has «Enviar» and «Borrar». */
  editing: boolean;
}

/** Its keys are out of the tab order: the real keyboard does all that they do. */
export function keyboard({ typist, marks, describe, editing }: KeyboardOptions): TemplateResult {
  const letterKey = (letter: string) => {
    const mark = marks.get(letter);
    return html`<button
      type="button"
      class="key ${mark ?? ''}"
      tabindex="-1"
      aria-description=${mark ? describe(mark) : nothing}
      @click=${() => typist.type(letter)}
    >
      ${upper(letter)}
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
    ${ROWS.map((row, index) => {
      const keys = [...row].map(letterKey);
      return html`<div>
        ${editing && index === ROWS.length - 1 ? [submit, keys, erase] : keys}
      </div>`;
    })}
  </div>`;
}
