import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import { Check, Minus, X } from 'lucide';
import { GAP } from '../../../core/asking/gaps';
import type { Asked, View, WordResult } from '../../../core/games/ortografia/types';
import type { Miss } from '../../../core/spelling/item';
import { explainMiss } from '../../../core/spelling/miss';
import type { Syllables } from '../../../core/words/entry';
import { gappedText } from '../../components/asking/gapped-text';
import { slipView } from '../../components/asking/slip-view';
import { icon } from '../../components/buttons';
import { speaker } from '../../components/speech/word-speaker';
import { correctionText, lessonText, type LessonText } from './lesson-text';
import { choicesText, meaningText } from './text';

const outcomeOf = (isRight: boolean | null) =>
  isRight === null ? 'unasked' : isRight ? 'right' : 'missed';

export const pips = ({ firsts, current }: View): TemplateResult =>
  html`<div class="spelling-pips" aria-hidden="true">
    ${firsts.map((first, at) => html`<i class="${outcomeOf(first)} ${at === current ? 'current' : ''}"></i>`)}
  </div>`;

const clueLine = ({ clue }: Asked) => {
  if (!clue) return nothing;
  const line = html`<p class="spelling-clue">${gappedText(clue.text)}</p>`;
  return clue.isShown
    ? line
    : html`<details>
        <summary>Ver la pista</summary>
        ${line}
      </details>`;
};

/** The sentence around `word`, or the word alone over its meaning. */
export function context(asked: Asked, word: unknown): TemplateResult {
  const { sentence, meaning, clue } = asked;
  return html`<p class="spelling-sentence">${join((sentence ?? GAP).split(GAP), word)}</p>
    ${meaning && !clue ? html`<p class="spelling-clue">${gappedText(meaningText(meaning))}</p>` : nothing}
    ${clueLine(asked)}`;
}

export const maskedWord = ({ masked }: Asked): TemplateResult =>
  html`<b class="spelling-masked">${gappedText(masked)}</b>`;

export const choices = ({ doubts, alikes }: Asked): TemplateResult =>
  html`<p class="spelling-choices">
    ${choicesText(doubts, alikes).map((text) => html`<span>¿${text}?</span> `)}
  </p>`;

function syllableLine({ parts, stressed }: Syllables): TemplateResult {
  const pieces = parts.map((part, at) => (at === stressed ? html`<mark>${part}</mark>` : part));
  const spoken = `Sílabas: ${parts.join(', ')}. La fuerte es «${parts[stressed] ?? ''}».`;
  return html`<span class="spelling-syllables" role="img" aria-label=${spoken}
    >${join(pieces, '·')}</span
  >`;
}

const lessonBlock = ({ title, text, syllables, others }: LessonText) =>
  html`<div class="spelling-lesson">
    <h3>
      ${title}<span class="visually-hidden">.</span>
      ${syllables ? syllableLine(syllables) : nothing}
    </h3>
    <p>${text}</p>
    ${
      others
        ? html`<p class="muted">
            Cumplen la regla:
            ${join(
              others.map((word) => html`<b>${word}</b>`),
              ', ',
            )}.
          </p>`
        : nothing
    }
  </div>`;

export function missCard(miss: Miss): TemplateResult {
  const { word, item } = miss;
  const { marks, lessons } = explainMiss(miss);
  return html`<h2><dfn>${word}</dfn> ${speaker(word, item.sentence)}</h2>
    <div id="spelling-prompt" class="spelling-lessons">
      <span class="visually-hidden">Se escribe «${word}».</span>
      ${marks ? slipView(marks, correctionText(marks, lessons)) : nothing}
      ${lessons.map(lessonText).map(lessonBlock)}
    </div>`;
}

const OUTCOMES = {
  right: { name: 'Bien', shape: Check },
  missed: { name: 'Fallada', shape: X },
  unasked: { name: 'Sin responder', shape: Minus },
};

export const resultList = (results: readonly WordResult[]): TemplateResult =>
  html`<ol class="spelling-results" aria-label="Resultados">
    ${results.map(({ word, isRight }) => {
      const { name, shape } = OUTCOMES[outcomeOf(isRight)];
      return html`<li class=${outcomeOf(isRight)}>
        <span role="img" aria-label=${name}>${icon(shape)}</span><b>${word}</b>${speaker(word)}
      </li>`;
    })}
  </ol>`;
