import { html, nothing } from 'lit';
import type { Grade } from '../../../core/learning/answers-and-marks';
import type { Source } from '../../../core/learning/sitting';
import type { SittingHead, SittingSummary } from '../../../core/learning/views';
import { goBack, goToMenu } from '../../platform/navigation';
import { speaker } from '../../components/speech/word-speaker';
import { button } from '../../components/buttons';
import { figures } from '../../components/charts/charts';
import { counted, formatDay, formatNumber } from '../../text/format';
import { dueText, scheduleText } from '../../text/learning';
import { courseBar } from './course-bar';
import { GRADE_LOOKS } from './verdict-card';
import { lookUpButton } from './word-lines';

const GRADE_NAMES = { right: 'A la primera', helped: 'Con ayuda', wrong: 'Con fallo' };

function titleOf({ results, waiting }: SittingSummary, { type }: Source): string {
  const { length } = results;
  if (length === 0)
    return waiting > 0 || type !== 'due' ? 'No quedan más por ahora' : 'Estás al día';
  return type === 'new'
    ? `¡${counted(length, 'palabra nueva', 'palabras nuevas')}!`
    : '¡Repaso terminado!';
}

function outlook({ results, waiting, nextDay }: SittingSummary, { type }: Source): string {
  if (waiting > 0)
    return `Aún tienes ${dueText(waiting)}${type === 'list' ? ' en esta lista' : ''}.`;
  // What is due from elsewhere is not counted at the end of a list.
  if (type === 'list') return results.length > 0 ? 'Has llegado al final de la lista.' : '';
  if (nextDay) return `Tu próximo repaso es el ${formatDay(nextDay)}.`;
  return results.length > 0
    ? 'No queda nada pendiente.'
    : 'Aquí volverán las palabras que falles al jugar y las que guardes desde el diccionario.';
}

const resultRow = ({ word, grade }: SittingSummary['results'][number]) =>
  html`<li>
    <div>
      <p class="entry"><dfn>${word.word}</dfn> ${speaker(word.word)}</p>
      <p class="standing">
        <span class="status ${GRADE_LOOKS[grade]}">${GRADE_NAMES[grade]}</span>
        <small>${scheduleText(word)}</small>
      </p>
    </div>
    ${lookUpButton(word)}
  </li>`;

function nextSitting({ waiting, course }: SittingSummary, source: Source): [string, Source] | null {
  if (waiting > 0) return ['Seguir repasando', source.type === 'list' ? source : { type: 'due' }];
  return course && source.type === 'due'
    ? ['Seguir con las palabras nuevas', { type: 'new' }]
    : null;
}

export function sittingSummary(
  { source, summary }: SittingHead & { summary: SittingSummary },
  start: (source: Source) => unknown,
) {
  const { results, course } = summary;
  const tally = (grade: Grade) =>
    [
      GRADE_NAMES[grade],
      formatNumber(results.filter((each) => each.grade === grade).length),
    ] as const;
  const next = nextSitting(summary, source);
  return html`<section class="panel stack question">
      <h2 class="verdict" tabindex="-1" aria-describedby="outlook">${titleOf(summary, source)}</h2>
      ${results.length > 0 ? figures([tally('right'), tally('helped'), tally('wrong')]) : nothing}
      ${course && source.type === 'new' ? courseBar(course) : nothing}
      <p id="outlook">${outlook(summary, source)}</p>
      ${next ? button(next[0], () => start(next[1]), { look: 'primary' }) : nothing}
      <div class="button-row">
        ${button('Terminar', goBack, { look: next ? 'plain' : 'primary' })}
        ${button('Menú', goToMenu)}
      </div>
    </section>
    <ul class="my-words" ?hidden=${results.length === 0}>
      ${results.map(resultRow)}
    </ul>`;
}
