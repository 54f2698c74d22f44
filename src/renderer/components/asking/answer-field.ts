import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_ANSWER_LENGTH } from '../../../core/asking/text';
import { ACCENTED_VOWELS } from '../../../core/words/letters';
import { valueOf } from '../forms/fields';
import { writeSpanish } from '../forms/spanish-field';
import './asking.css';

/** For `focusOn`. */
export const ANSWER_INPUT = '.answer input';

const KEYS = [...ACCENTED_VOWELS, 'ñ'];

/** Writes at the caret, and leaves the focus in the field. */
function write(letter: string, { currentTarget }: Event): void {
  const field = (currentTarget as HTMLElement).closest('.answer')?.querySelector('input');
  if (!field || field.value.length >= MAX_ANSWER_LENGTH) return;
  field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  field.focus();
}

const key = (letter: string) =>
  html`<button
    type="button"
    @mousedown=${(event: Event) => event.preventDefault()}
    @click=${(event: Event) => write(letter, event)}
  >
    ${letter}
  </button>`;

/**
 * «Tu respuesta», with a key for each letter that a keyboard may lack. The spelling checker and the
 * browser's memory are off, since both would help too much.
 */
export const answerField = (
  typed: string,
  onInput: (typed: string) => void,
  describedBy?: string,
): TemplateResult =>
  html`<div class="answer">
    <label class="field">
      <span>Tu respuesta</span>
      <input
        type="text"
        lang="es"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        maxlength=${MAX_ANSWER_LENGTH}
        aria-describedby=${describedBy ?? nothing}
        .value=${live(typed)}
        @input=${(event: Event) => onInput(valueOf(event))}
        @beforeinput=${writeSpanish}
      />
    </label>
    <div class="answer-keys" role="group" aria-label="Letras con tilde y eñe">${KEYS.map(key)}</div>
  </div>`;
