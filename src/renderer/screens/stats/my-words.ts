import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BookOpen } from 'lucide';
import { fold, normalize } from '../../../core/words/letters';
import type { MetWord } from '../../../core/learning/words-met';
import { button, iconButton } from '../../components/buttons';
import { entryBlock } from '../../components/entry';
import { textField } from '../../components/fields';
import { LightElement } from '../../components/light-element';
import { lookUp } from '../../components/word-lookup';
import { query } from '../../app/query';
import { counted } from '../../text/format';

const PAGE = 50;

/** Words that hold the text come before those whose definition does. Tildes and case are ignored. */
function search(words: MetWord[], typed: string): MetWord[] {
  const wanted = fold(normalize(typed.trim()));
  const holds = (text = '') => fold(normalize(text)).includes(wanted);
  return [
    ...new Set([
      ...words.filter(({ word }) => holds(word)),
      ...words.filter(({ entry }) => holds(entry?.definition)),
    ]),
  ];
}

@customElement('my-words')
export class MyWords extends LightElement {
  @state() private wanted = '';
  @state() private shown = PAGE;
  private readonly words = query(this, 'word:met', () => null);

  override render() {
    const all = this.words.value;
    if (!all) return nothing;
    if (all.length === 0)
      return html`<p class="empty">
        Aquí se guardará cada palabra secreta que descubras, con su definición.
      </p>`;
    const found = search(all, this.wanted);
    return html`
      ${textField('Buscar una palabra o parte de su definición', this.wanted, 60, (text) => (this.wanted = text))}
      <p class="fine-print" role="status">${counted(found.length, 'palabra')}</p>
      <ul class="lines">
        ${found
          .slice(0, this.shown)
          .map(
            ({ word, entry }) =>
              html`<li>
                ${entryBlock(word, entry)}
                ${iconButton(BookOpen, `Ver definición completa de ${word}`, () => lookUp(word))}
              </li>`,
          )}
      </ul>
      ${found.length > this.shown ? button('Ver más', () => (this.shown += PAGE)) : nothing}
    `;
  }
}
