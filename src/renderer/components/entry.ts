import { html, nothing, type TemplateResult } from 'lit';
import type { GlossaryEntry } from '../../core/words/entry';
import { request } from '../app/bridge';

/** A word as a dictionary sets it. */
export function entryBlock(word: string, entry: GlossaryEntry | null): TemplateResult {
  return html`<div class="entry">
    <p><dfn>${word}</dfn> ${entry ? html`<i>${entry.partOfSpeech}</i>` : nothing}</p>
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
