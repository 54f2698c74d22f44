import { html, nothing, type TemplateResult } from 'lit';
import { Check, Lightbulb, X } from 'lucide';
import { missedWords, type EntryResult } from '../../core/lists/list-round';
import type { TurnView } from '../../core/lists/list-turn';
import type { ListEntry } from '../../core/lists/word-list';
import { placeText, scoreText } from '../text/lists';
import { icon } from './buttons';
import './list-results.css';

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
    ${clue ? html`<p>${clue}</p>` : nothing}
  </div>`;

export function scoreBanner(results: readonly EntryResult[]): TemplateResult {
  const missed = missedWords(results).length;
  return html`<div class="list-score panel stack">
    <p><strong>${scoreText(results)}</strong></p>
    <progress
      aria-label="Aciertos"
      max=${results.length}
      value=${results.length - missed}
    ></progress>
    <p class="muted">
      ${missed === 0 ? '¡No has fallado ninguna!' : 'Repite las falladas para fijarlas.'}
    </p>
  </div>`;
}

export const resultsTable = (results: readonly EntryResult[]): TemplateResult =>
  html`<table class="list-results" aria-label="Resultados">
    <thead>
      <tr>
        <th scope="col">Palabra</th>
        <th scope="col">Resultado</th>
      </tr>
    </thead>
    <tbody>
      ${results.map(
        ({ written, clue, result }) =>
          html`<tr>
            <td><strong>${written}</strong> <small>${clue}</small></td>
            <td>
              <span class="outcome-${result}"
                >${icon(RESULTS[result].shape)}${RESULTS[result].name}</span
              >
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;
