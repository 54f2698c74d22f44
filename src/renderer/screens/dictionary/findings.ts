import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Findings } from '../../../core/words/consult';
import type { Consultation } from '../../../core/words/consultation';
import { button } from '../../components/buttons';
import { entryArticle, noEntry } from '../../components/entry/entry-article';
import '../../components/entry/full-definition';
import type { Follow } from '../../components/entry/linked-text';
import { LightElement } from '../../components/light-element';
import { request } from '../../platform/bridge';
import { keepAsking } from '../../platform/query';
import { settings } from '../../platform/settings';
import { counted } from '../../text/format';
import { NO_SUCH_WORDS_TEXT } from '../../text/word-choice';

export const PAGE = 10;

function findingsText(findings: Findings): string {
  const { entries, hasMore, total, word, undefinedWords, isWordByWord } = findings;
  if (total !== null) return total > 0 ? counted(total, 'palabra') : NO_SUCH_WORDS_TEXT;
  if (isWordByWord) return `«${word ?? ''}» no está como expresión. Estas son sus palabras:`;
  if (entries.length > 0)
    return `${counted(entries.length, 'entrada')}${hasMore ? ', y hay más' : ''}`;
  if (word === null) return 'Escribe una palabra o una expresión, solo con letras del español.';
  return undefinedWords.length > 0 ? 'La palabra existe.' : `«${word}» no está en el diccionario.`;
}

const isEmpty = ({ text, level, topic }: Consultation) => !text.trim() && !level && !topic;

/** The answer to one consultation of the dictionary. */
@customElement('dictionary-findings')
export class DictionaryFindings extends LightElement {
  @property({ attribute: false }) asked!: Consultation;
  follow!: Follow;
  showMore!: () => void;

  /** It asks with nothing typed too, which has the lists read before the first key. */
  private readonly answer = keepAsking(
    this,
    () => this.asked,
    async (asked) => ({
      asked,
      findings: await request('word:consult', { ...asked, english: settings().showEnglish }),
    }),
  );

  override render() {
    const { asked, findings } = this.answer.value ?? {};
    const isShown = asked && findings && !isEmpty(asked) && !isEmpty(this.asked);
    return html`<div class="findings stack" data-text=${asked?.text ?? nothing}>
      ${isShown ? this.list(findings) : nothing}
    </div>`;
  }

  private list(findings: Findings) {
    const { entries, word, undefinedWords, offers, hasMore } = findings;
    const follow: Follow = (text) => this.follow(text);
    const isUnknown = word !== null && entries.length + undefinedWords.length === 0;
    return html`
      <p class="muted" role="status">${findingsText(findings)}</p>
      ${
        offers.length > 0
          ? html`<div class="offers">
              <span>¿Querías decir…?</span>
              ${offers.map((offer) => button(offer, () => follow(offer)))}
            </div>`
          : nothing
      }
      ${isUnknown ? keyed(word, html`<full-definition .word=${word} .follow=${follow} label="Buscarla en Wikcionario"></full-definition>`) : nothing}
      ${repeat(
        entries,
        (entry) => entry.word,
        (entry) => html`<div class="panel">${entryArticle(entry, { follow })}</div>`,
      )}
      ${undefinedWords.map((known) => html`<div class="panel">${noEntry(known, { follow })}</div>`)}
      ${hasMore ? button('Mostrar más', () => this.showMore()) : nothing}
    `;
  }
}
