import { html, nothing, type TemplateResult } from 'lit';
import type { PromptView, TypeView } from '../../../core/learning/views';
import { gappedText } from '../../components/asking/gapped-text';
import { upper } from '../../text/format';
import { lengthText } from '../../text/learning';

const CAPTIONS = {
  definition: '¿Qué palabra es?',
  english: '¿Cómo se dice en español?',
  clue: '¿Qué palabra es?',
  note: 'Según tu nota, ¿qué palabra es?',
  letters: 'No tenemos su definición. Ordena sus letras.',
};

export function startText(slots: TypeView['slots']): string {
  const start = slots.slice(0, slots.indexOf(null)).join('').trim();
  return start && `Empieza por ${[...upper(start.replaceAll(' ', ''))].join(', ')}.`;
}

/** A tile for each letter, which echoes what is typed unless it is known. A phrase wraps between its words. */
export function answerTiles(slots: TypeView['slots'], look: string, typed = ''): TemplateResult {
  const words: TemplateResult[][] = [[]];
  for (const [place, slot] of slots.entries()) {
    const letter = slot ?? typed.charAt(place).trim();
    if (slot === ' ') words.push([]);
    else
      words
        .at(-1)
        ?.push(html`<span class="tile ${slot ? look : letter && 'typed'}">${upper(letter)}</span>`);
  }
  const longest = Math.max(...words.map(({ length }) => length), Math.min(slots.length, 12));
  return html`<div class="answer-tiles" aria-hidden="true" .style=${`--length: ${longest}`}>
    ${words.map((tiles) => html`<span>${tiles}</span>`)}
  </div>`;
}

export const promptLines = ({ kind, text, example }: PromptView) =>
  html`<p class="asked" lang=${kind === 'english' ? 'en' : nothing}>
      ${gappedText(kind === 'letters' ? upper(text) : text)}
    </p>
    ${example ? html`<p class="in-use">${gappedText(example)}</p>` : nothing}`;

export function questionCard({ prompt, slots, isRepeat }: TypeView, typed: string): TemplateResult {
  const { kind, partOfSpeech } = prompt;
  return html`<section class="panel stack question">
    <h2>${isRepeat ? 'Otra vez. ' : ''}${CAPTIONS[kind]}</h2>
    <div id="question" class="stack">
      ${promptLines(prompt)} ${answerTiles(slots, 'correct', typed)}
      <p class="muted">
        ${partOfSpeech ? html`<i>${partOfSpeech}</i> · ` : nothing}${lengthText(slots)}
        <span class="visually-hidden">${startText(slots)}</span>
      </p>
    </div>
  </section>`;
}
