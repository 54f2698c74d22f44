import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Findings } from '../../../core/words/consult';
import { button } from '../../components/buttons';
import { entryArticle, noEntry } from '../../components/entry/entry-article';
import '../../components/entry/full-definition';
import type { Follow } from '../../components/entry/linked-text';
import { keyed } from 'lit/directives/keyed.js';
import { counted } from '../../text/format';
import { NO_SUCH_WORDS_TEXT } from '../../text/word-choice';

export function findingsText({ entries, hasMore, total, word, undefinedWords }: Findings): string {
  if (total !== null) return total > 0 ? counted(total, 'palabra') : NO_SUCH_WORDS_TEXT;
  if (word === null) return 'Escribe una sola palabra, solo con letras del español.';
  if (entries.length > 0) return `${hasMore ? 'Más de ' : ''}${counted(entries.length, 'entrada')}`;
  return undefinedWords.length > 0 ? 'La palabra existe.' : `«${word}» no está en el diccionario.`;
}

export function findingsList(findings: Findings, follow: Follow): TemplateResult {
  const { entries, word, undefinedWords, offers } = findings;
  const isUnknown = word !== null && entries.length + undefinedWords.length === 0;
  return html`
    ${
      offers.length > 0
        ? html`<div class="offers">
            <span>¿Querías decir…?</span>
            ${offers.map((offer) => button(offer, () => follow(offer)))}
          </div>`
        : nothing
    }
    ${isUnknown ? keyed(word, html`<full-definition .word=${word} .follow=${follow} label="Buscarla en Wikcionario"></full-definition>`) : nothing}
    ${undefinedWords.map((known) => html`<div class="panel">${noEntry(known, { follow })}</div>`)}
    ${repeat(
      entries,
      (entry) => entry.word,
      (entry) => html`<div class="panel">${entryArticle(entry, { follow })}</div>`,
    )}
  `;
}
