import { html, nothing, type TemplateResult } from 'lit';
import { Check, X } from 'lucide';
import type { ChooseView, ShowView } from '../../../core/learning/views';
import { button, icon } from '../../components/buttons';
import '../../components/entry/word-lookup';
import { promptLines } from './question-card';
import { clueLine, meaningOf } from './word-lines';

/** A new word, as the dictionary has it. */
export function shownWord({ word }: ShowView, next: TemplateResult, known: () => unknown) {
  const entry =
    word.entry?.word === word.word
      ? html`${clueLine(word)} <word-lookup class="stack" .word=${word.word}></word-lookup>`
      : meaningOf(word);
  return html`<section class="panel stack lesson across">
      <p class="lesson-caption">Palabra nueva</p>
      ${entry}
      <p id="verdict" hidden>
        ${word.written ?? word.word}: ${word.clue ?? word.entry?.definition}
      </p>
    </section>
    <div class="button-row lesson-buttons across">
      ${button('Ya la sé', known, { shape: Check })} ${next}
    </div>`;
}

export function choiceCard(
  { prompt, choices, verdict }: ChooseView,
  pick: (choice: string) => unknown,
  next: TemplateResult,
) {
  const choiceButton = (choice: string, index: number) => {
    const isAnswer = choice === verdict?.answer;
    const isMistake = !isAnswer && choice === verdict?.picked;
    return html`<button
      type="button"
      class="choice ${isAnswer ? 'correct' : isMistake ? 'absent' : ''}"
      aria-keyshortcuts=${index + 1}
      ?disabled=${verdict !== null}
      @click=${() => pick(choice)}
    >
      <kbd aria-hidden="true">${isAnswer ? icon(Check) : isMistake ? icon(X) : index + 1}</kbd
      >${choice}
    </button>`;
  };
  const heading = verdict
    ? html`<h2 id="verdict" class="verdict">
        ${verdict.picked === verdict.answer ? '¡Correcto!' : `Era «${verdict.answer}»`}
      </h2>`
    : html`<h2 class="choosing" tabindex="-1" aria-describedby="question">¿Cuál de estas es?</h2>`;
  return html`<section class="panel stack question">
      ${heading}
      <div id="question" class="stack">${promptLines(prompt)}</div>
    </section>
    <div class="stack choosing-side">
      <div class="four-choices" role="group" aria-label="Opciones">
        ${choices.map(choiceButton)}
      </div>
      <div class="choice-next">${verdict ? next : nothing}</div>
    </div>`;
}
