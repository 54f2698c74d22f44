import { html, nothing } from 'lit';
import type { Grade } from '../../../core/learning/answers-and-marks';
import type { SittingSummary } from '../../../core/learning/views';
import { goBack, goToMenu } from '../../platform/navigation';
import { button } from '../../components/buttons';
import { figures } from '../../components/charts/charts';
import { formatDay, formatNumber } from '../../text/format';
import { dueText, scheduleText } from '../../text/learning';
import { GRADE_LOOKS } from './verdict-card';
import { lookUpButton } from './word-lines';

const GRADE_NAMES = { right: 'A la primera', helped: 'Con ayuda', wrong: 'Con fallo' };

function outlook({ results, waiting, nextDay }: SittingSummary): string {
  if (waiting > 0) return `Aún tienes ${dueText(waiting)}.`;
  if (nextDay) return `Tu próximo repaso es el ${formatDay(nextDay)}.`;
  return results.length > 0
    ? 'No queda nada pendiente.'
    : 'Aquí volverán las palabras que falles al jugar y las que guardes desde el diccionario.';
}

export function sittingSummary(summary: SittingSummary, again: () => unknown) {
  const { results, waiting } = summary;
  const tally = (grade: Grade) =>
    [
      GRADE_NAMES[grade],
      formatNumber(results.filter((each) => each.grade === grade).length),
    ] as const;
  return html`<section class="panel stack question">
      <h2 class="verdict" tabindex="-1" aria-describedby="outlook">
        ${results.length > 0 ? '¡Repaso terminado!' : 'Estás al día'}
      </h2>
      ${results.length > 0 ? figures([tally('right'), tally('helped'), tally('wrong')]) : nothing}
      <p id="outlook">${outlook(summary)}</p>
      ${waiting > 0 ? button('Seguir repasando', again, { look: 'primary' }) : nothing}
      <div class="button-row">
        ${button('Terminar', goBack, { look: waiting > 0 ? 'plain' : 'primary' })}
        ${button('Menú', goToMenu)}
      </div>
    </section>
    <ul class="my-words" ?hidden=${results.length === 0}>
      ${results.map(
        ({ word, grade }) =>
          html`<li>
            <div>
              <p class="entry"><dfn>${word.word}</dfn></p>
              <p class="standing">
                <span class="status ${GRADE_LOOKS[grade]}">${GRADE_NAMES[grade]}</span>
                <small>${scheduleText(word)}</small>
              </p>
            </div>
            ${lookUpButton(word)}
          </li>`,
      )}
    </ul>`;
}
