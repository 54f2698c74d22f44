import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Table2 } from 'lucide';
import { genderOf, type Syllables } from '../../../core/words/entry';
import type { Explanation } from '../../../core/words/explain';
import type { LinkedEntry, LinkedSense, Way } from '../../../core/words/linked-entry';
import { settings } from '../../platform/settings';
import { listed } from '../../text/format';
import { topicName } from '../../text/topics';
import { readingText } from '../../text/verbs';
import { button } from '../buttons';
import { speaker } from '../speech/word-speaker';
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

function wayText(way: Way, word: string) {
  switch (way.by) {
    case 'form':
      return html`<b>${way.spelling}</b> es una forma de:`;
    case 'verb':
      return html`<b>${way.spelling}</b>: ${readingText(way)}`;
    case 'english':
      return html`<b lang="en">${way.text}</b>, del inglés:`;
    case 'sound':
      return html`¿Querías decir <b>${word}</b>?`;
  }
}

function senseBlock(entry: LinkedEntry, sense: LinkedSense, follow: Follow): TemplateResult {
  const { partOfSpeech, article, labels, level, topic, english } = sense;
  const gender = genderOf(entry, sense);
  const isPlural = article === 'los' || article === 'las';
  const kind = [partOfSpeech, gender, isPlural && 'plural'].filter(Boolean).join(' ');
  return html`<p class="word-facts">
      ${article && article !== headArticleOf(entry) ? html`<b>${article} ${entry.word}</b>` : nothing}
      <i>${kind}</i>
      ${labels.map((label) => html`<span class="tag label">${label}</span> `)}
      <span class="tag" data-level=${level}>Nivel ${level}</span>
      <span class="tag">${topicName(topic)}</span>
    </p>
    <p class="word-sense">${linkedText(sense.definitionSpans, follow)}</p>
    <p class="word-example">${linkedText(sense.exampleSpans, follow)}</p>
    ${settings().showEnglish ? html`<p class="word-english">En inglés: <b lang="en">${english}</b></p>` : nothing}`;
}

/** None where the nouns differ in it: «el cura» and «la cura». */
const headArticleOf = ({ article, senses }: LinkedEntry) =>
  senses.every((sense) => [article, null].includes(sense.article)) ? article : null;

const conjugate = async (verb: string) => (await import('./verb-tables')).openTables(verb);

/** An entry of the glossary, the same wherever it is opened. */
export function entryArticle(entry: LinkedEntry, options: EntryOptions): TemplateResult {
  const { word, way, senses, syllables } = entry;
  const article = headArticleOf(entry);
  const isVerb = senses.some(({ partOfSpeech }) => partOfSpeech === 'verbo');
  const blocks = senses.map((sense) => senseBlock(entry, sense, options.follow));
  return html`<article class="word-entry" aria-label=${word}>
    ${way ? html`<p class="found-as">${wayText(way, word)}</p>` : nothing}
    <header>
      <h2>
        ${article ? html`<span class="word-article">${article} </span>` : nothing}<dfn>${word}</dfn>
      </h2>
      ${syllables ? syllableLine(syllables) : nothing} ${speaker(word, entry.example)}
      ${isVerb ? button('Conjugar', () => conjugate(word), { shape: Table2 }) : nothing}
    </header>
    ${
      blocks.length > 1
        ? html`<ol class="word-senses">
            ${blocks.map((block) => html`<li>${block}</li>`)}
          </ol>`
        : blocks
    }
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
    <header>
      <h2><dfn>${word}</dfn></h2>
      ${speaker(word)}
    </header>
    <p class="muted">
      ${forms && `Es una forma de ${forms}.`} El diccionario del juego no trae su definición.
    </p>
    ${footer(word, options)}
  </section>`;
}
