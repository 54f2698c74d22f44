import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Explanation, LinkedEntry } from '../../../core/words/consult';
import { genderOf, type Syllables } from '../../../core/words/entry';
import { listed } from '../../text/format';
import { topicName } from '../../text/topics';
import './word-marks';
import './entry-article.css';
import './full-definition';
import { linkedText, type Follow } from './linked-text';

export interface EntryOptions {
  follow: Follow;
  /** The player has already asked for Wikcionario's entry. */
  full?: boolean;
}

function syllableLine({ parts, stressed }: Syllables): TemplateResult {
  const pieces = parts.map((part, index) => [
    index > 0 ? '·' : '',
    index === stressed ? html`<strong>${part}</strong>` : part,
  ]);
  const spoken = `Sílabas: ${parts.join(', ')}. La tónica es «${parts[stressed] ?? ''}».`;
  return html`<span class="syllables" role="img" aria-label=${spoken} title=${spoken}
    >${pieces}</span
  >`;
}

/** What a player can do with a word. It starts anew for another word. */
const footer = (word: string, { follow, full = false }: EntryOptions) =>
  keyed(
    word,
    html`<word-marks .word=${word}></word-marks>
      <full-definition .word=${word} .asked=${full} .follow=${follow}></full-definition>`,
  );

/** An entry of the glossary, the same wherever it is opened. */
export function entryArticle(entry: LinkedEntry, options: EntryOptions): TemplateResult {
  const { word, foundAs, article, partOfSpeech, level, topic, syllables } = entry;
  const gender = genderOf(entry, entry);
  const { follow } = options;
  return html`<article class="word-entry" aria-label=${word}>
    ${foundAs ? html`<p class="found-as"><b>${foundAs}</b> es una forma de:</p>` : nothing}
    <header>
      <h2>
        ${article ? html`<span class="word-article">${article} </span>` : nothing}<dfn>${word}</dfn>
      </h2>
      ${syllables ? syllableLine(syllables) : nothing}
    </header>
    <p class="word-facts">
      <i>${partOfSpeech}${gender ? ` ${gender}` : ''}</i>
      ${level ? html`<span class="tag" data-level=${level}>Nivel ${level}</span>` : nothing}
      <span class="tag">${topicName(topic)}</span>
    </p>
    <p class="word-sense">${linkedText(entry.definitionSpans, follow)}</p>
    ${entry.example ? html`<p class="word-example">${linkedText(entry.exampleSpans, follow)}</p>` : nothing}
    ${footer(word, options)}
  </article>`;
}

/** For a word that the glossary lacks. Wikcionario may have it. */
export function noEntry(
  { word, undefinedForms }: Pick<Explanation, 'word' | 'undefinedForms'>,
  options: EntryOptions,
): TemplateResult {
  const forms = listed(undefinedForms.map((form) => `«${form}»`));
  return html`<section class="word-entry" aria-label=${word}>
    <h2><dfn>${word}</dfn></h2>
    <p class="muted">
      ${forms && `Es una forma de ${forms}.`} El diccionario del juego no trae su definición.
    </p>
    ${footer(word, options)}
  </section>`;
}
