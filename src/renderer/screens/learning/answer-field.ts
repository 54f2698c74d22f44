import { html, type TemplateResult } from 'lit';
import { MAX_WORD_LENGTH } from '../../../core/learning/limits';
import { writeSpanish } from '../../components/spanish-field';

/** The spelling checker and the browser's memory would both help too much. */
export const answerField = (): TemplateResult =>
  html`<label class="field answer">
    <span>Tu respuesta</span>
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      maxlength=${MAX_WORD_LENGTH}
      aria-describedby="question"
      @beforeinput=${writeSpanish}
    />
  </label>`;
