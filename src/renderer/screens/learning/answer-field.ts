import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_WORD_LENGTH } from '../../../core/learning/limits';
import { valueOf } from '../../components/forms/fields';
import { writeSpanish } from '../../components/forms/spanish-field';

/** The spelling checker and the browser's memory would both help too much. */
export const answerField = (typed: string, onInput: (typed: string) => void): TemplateResult =>
  html`<label class="field answer">
    <span>Tu respuesta</span>
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      maxlength=${MAX_WORD_LENGTH}
      aria-describedby="question"
      .value=${live(typed)}
      @input=${(event: Event) => onInput(valueOf(event))}
      @beforeinput=${writeSpanish}
    />
  </label>`;
