import { html, nothing, type TemplateResult } from 'lit';
import type { MyWord } from '../../../core/learning/my-words';
import type { QuestionView } from '../../../core/learning/views';
import '../../components/entry/word-lookup';
import '../../components/entry/word-marks';
import { verdictText } from '../../text/learning';
import { answerTiles } from './question-card';
import { clueLine, meaningOf } from './word-lines';

export const GRADE_LOOKS = { right: 'correct', helped: 'present', wrong: 'absent' };

/** The dictionary would offer to mark «comer», where the review holds «comimos». */
const wholeEntry = (mine: MyWord) =>
  mine.entry?.word === mine.word
    ? html`${clueLine(mine)} <word-lookup class="stack" .word=${mine.word}></word-lookup>`
    : html`${meaningOf(mine)} <word-marks .word=${mine.word}></word-marks>`;

export function verdictCard(verdict: NonNullable<QuestionView['verdict']>, next: TemplateResult) {
  const [title, detail] = verdictText(verdict);
  return html`<section class="panel stack question">
      <div id="verdict" class="stack">
        <h2 class="verdict">${title}</h2>
        ${answerTiles([...verdict.answer], GRADE_LOOKS[verdict.grade])}
        ${detail ? html`<p>${detail}</p>` : nothing}
      </div>
      ${next}
    </section>
    <section class="panel stack">${wholeEntry(verdict.word)}</section>`;
}
