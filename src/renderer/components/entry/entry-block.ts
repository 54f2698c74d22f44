import { html, nothing, type TemplateResult } from 'lit';
import type { GlossaryEntry } from '../../../core/words/entry';
import { fold } from '../../../core/words/letters';
import { request } from '../../platform/bridge';
import { speaker } from '../speech/word-speaker';

/** In a dialog's description, a screen reader would run the word into what follows it. */
const PAUSE = html`<span class="visually-hidden">,&nbsp;</span>`;

/** A word as a dictionary sets it. */
export function entryBlock(word: string, entry: GlossaryEntry | null): TemplateResult {
  const kind =
    entry &&
    (fold(entry.word) === fold(word)
      ? entry.partOfSpeech
      : `forma de «${entry.word}», ${entry.partOfSpeech}`);
  return html`<div class="entry">
    <p>
      <dfn>${word}</dfn> ${kind ? html`${PAUSE}<i>${kind}</i>` : nothing}
      ${speaker(word, entry?.example)}
    </p>
    ${entry ? html`<p class="definition">${entry.definition}</p>` : nothing}
  </div>`;
}

/** Opens in the player's browser, if main knows the host. */
export function externalLink(address: string, text: string): TemplateResult {
  const open = (event: Event) => {
    event.preventDefault();
    void request('app:open-link', address);
  };
  return html`<a href=${address} @click=${open}>${text}</a>`;
}
