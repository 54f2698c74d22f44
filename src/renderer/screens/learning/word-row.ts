import { html, nothing } from 'lit';
import { ChevronDown } from 'lucide';
import type { MyWord } from '../../../core/learning/my-words';
import { STATUS_NAMES } from '../../../core/learning/views';
import { icon } from '../../components/buttons';
import { noteLine } from '../../components/entry/word-marks';
import { scheduleText } from '../../text/learning';
import { lookUpButton, meaningOf } from './word-lines';

/** A word of «Mis palabras». Its status opens the buttons that change it. */
export function wordRow(mine: MyWord, isOpen: boolean, toggle: () => unknown) {
  const { word, status, note, due } = mine;
  return html`<div>
      ${meaningOf(mine)} ${isOpen ? nothing : noteLine(note)}
      <p class="standing">
        <button
          type="button"
          class="status ${status}"
          aria-label="${STATUS_NAMES[status]}: opciones de ${word}"
          aria-expanded=${isOpen}
          @click=${toggle}
        >
          ${STATUS_NAMES[status]}${icon(ChevronDown)}
        </button>
        ${due && !isOpen ? html`<small>${scheduleText(mine)}</small>` : nothing}
      </p>
      ${isOpen ? html`<word-marks .word=${word}></word-marks>` : nothing}
    </div>
    ${lookUpButton(mine)}`;
}
