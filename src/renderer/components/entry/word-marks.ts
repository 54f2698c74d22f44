import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Bookmark, BookmarkX, Check, PencilLine } from 'lucide';
import { MAX_NOTE_LENGTH } from '../../../core/learning/limits';
import type { MyWord } from '../../../core/learning/my-words';
import type { Choice } from '../../../core/learning/answers-and-marks';
import { request } from '../../platform/bridge';
import { scheduleText } from '../../text/learning';
import { button } from '../buttons';
import { form, submitButton, textField } from '../forms/fields';
import { MarkedWord } from './marked-word';
import './word-marks.css';

export const noteLine = (note: string) =>
  note ? html`<p class="own-words"><b>Tu nota:</b> ${note}</p>` : nothing;

/** «Guardar», «Ya la sé» and the player's note, for one word. */
@customElement('word-marks')
export class WordMarks extends MarkedWord {
  /** Null unless the note is being written. */
  @state() private draft: { word: string; text: string } | null = null;

  override render() {
    const mine = this.mine.value;
    if (!mine) return nothing;
    const { word, note } = mine;
    if (this.draft?.word === word) return this.noteForm(this.draft);
    const edit = async () => {
      this.draft = { word, text: note };
      await this.updateComplete;
      this.focusOn('input');
    };
    return html`${noteLine(note)}
      <div class="marks" role="group" tabindex="-1" aria-label="Repaso de «${word}»">
        ${this.choices(mine)}
        ${button(note ? 'Editar la nota' : 'Añadir nota', edit, { look: 'quiet', shape: PencilLine })}
      </div>
      <p class="fine-print" role="status">${scheduleText(mine)}</p>`;
  }

  private choices({ word, status, due }: MyWord) {
    const choose = (choice: Choice) => async () => {
      await request('learning:choose', { word, choice });
      // Not a button, or a stray Enter would undo the choice.
      await this.showChange('.marks');
    };
    const offer = (label: string, choice: Choice, shape: typeof Check) =>
      button(label, choose(choice), { look: 'quiet', shape });
    // Separate elements: the second half of a double click is ignored on a new button.
    return html`${due ? nothing : offer('Guardar', 'saved', Bookmark)}
    ${due ? offer('Quitar del repaso', 'removed', BookmarkX) : nothing}
    ${due || status !== 'known' ? offer('Ya la sé', 'known', Check) : nothing}`;
  }

  private noteForm({ word, text }: { word: string; text: string }) {
    const close = () => {
      this.draft = null;
      return this.showChange('.marks button:last-of-type');
    };
    const save = async () => {
      await request('learning:note', { word, text: this.draft?.text ?? text });
      await close();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      void close();
    };
    const write = (typed: string) => (this.draft = { word, text: typed });
    return html`<div @keydown=${onKey}>
      ${form(
        save,
        html`${textField('Tu nota', text, MAX_NOTE_LENGTH, write)}
          <small>Su traducción, por ejemplo. Hasta ${MAX_NOTE_LENGTH} caracteres.</small>
          <div class="button-row">
            ${submitButton('Guardar la nota')} ${button('Cancelar', close)}
          </div>`,
      )}
    </div>`;
  }
}
