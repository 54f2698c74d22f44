import { html, nothing } from 'lit';
import type { MyWord } from '../../../core/learning/my-words';
import type { Verdict } from '../../../core/learning/views';
import { slipView } from '../../components/asking/slip-view';
import '../../components/entry/word-lookup';
import '../../components/entry/word-marks';
import { verdictText } from '../../text/learning';
import { answerTiles } from './question-card';
import { clueLine, meaningOf } from './word-lines';

export const GRADE_LOOKS = { right: 'correct', helped: 'present', wrong: 'absent' };

/** The dictionary would offer to mark «comer», where the review holds a list's «comimos». */
const wholeEntry = (mine: MyWord) =>
  mine.entry?.word === mine.word
    ? html`${clueLine(mine)} <word-lookup class="stack" .word=${mine.word}></word-lookup>`
    : html`${meaningOf(mine)} <word-marks .word=${mine.word}></word-marks>`;

/** `onward` is «Siguiente», or the field in which a misspelt word is typed again. */
export function verdictCard(verdict: Verdict, onward: unknown) {
  const { judgement, mustRetype, answer, grade } = verdict;
  const [title, detail] = verdictText(verdict);
  return html`<section class="panel stack question">
      <div id="verdict" class="stack">
        <h2 class="verdict">${title}</h2>
        ${judgement && mustRetype ? slipView(judgement.marks) : answerTiles([...answer], GRADE_LOOKS[grade])}
        ${detail ? html`<p>${detail}</p>` : nothing}
      </div>
      ${onward}
    </section>
    <section class="panel stack">${wholeEntry(verdict.word)}</section>`;
}
