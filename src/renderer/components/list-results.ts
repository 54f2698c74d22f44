import { html, nothing, type TemplateResult } from 'lit';
import { Check, Lightbulb, X } from 'lucide';
import { wordOf } from '../../core/lists/played-form';
import type { TurnView } from '../../core/lists/list-turn';
import { scoreOf, type ScoredEntry, type Standing } from '../../core/lists/standing';
import type { ListEntry } from '../../core/lists/word-list';
import { placeText, recoveredText, scoreText } from '../text/lists';
import { icon } from './buttons';
import './list-results.css';
import { speaker } from './speech/word-speaker';

const RESULTS = {
  found: { name: 'Acertada', shape: Check },
  helped: { name: 'Con pista', shape: Lightbulb },
  missed: { name: 'Fallada', shape: X },
};

export const turnHeading = (turn: TurnView): TemplateResult =>
  html`${placeText(turn)} <small class="list-name"><bdi>${turn.name}</bdi></small>`;

export const revealedEntry = ({ written, clue }: ListEntry): TemplateResult =>
  html`<div class="list-entry">
    <h3>${written}</h3>
    ${speaker(wordOf(written) ?? written)} ${clue ? html`<p>${clue}</p>` : nothing}
  </div>`;

type Scored = Pick<Standing, 'results' | 'toRepeat' | 'isOutdated'>;

function adviceText({ results, toRepeat, isOutdated }: Scored): string {
  if (isOutdated) return 'La lista ha cambiado desde esta ronda.';
  if (toRepeat > 0) return 'Repite las falladas para fijarlas.';
  return scoreOf(results).recovered > 0 ? '¡Ya las tienes todas!' : '¡No has fallado ninguna!';
}

/** The score is the first attempt's, and what was recovered stands beside it. */
export function scoreBanner(scored: Scored): TemplateResult {
  const score = scoreOf(scored.results);
  return html`<div class="list-score panel stack">
    <p><strong>${scoreText(score)}</strong></p>
    <progress aria-label="Aciertos" max=${score.total} value=${score.found}></progress>
    ${score.recovered > 0 ? html`<p class="outcome-found">${recoveredText(score)}</p>` : nothing}
    <p class="muted">${adviceText(scored)}</p>
  </div>`;
}

export const resultsTable = (results: readonly ScoredEntry[]): TemplateResult =>
  html`<table class="list-results" aria-label="Resultados">
    <thead>
      <tr>
        <th scope="col">Palabra</th>
        <th scope="col">Resultado</th>
      </tr>
    </thead>
    <tbody>
      ${results.map(
        ({ written, clue, result, isRecovered }) =>
          html`<tr>
            <td><strong>${written}</strong> <small>${clue}</small></td>
            <td>
              <span class="outcome-${result}"
                >${icon(RESULTS[result].shape)}${RESULTS[result].name}</span
              >
              ${isRecovered ? html`<small>Recuperada</small>` : nothing}
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;
