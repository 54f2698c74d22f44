import { html, type TemplateResult } from 'lit';
import type { NewRecord } from '../../../core/games/cazaletras/record-words';
import type { CazaletrasView, Turn } from '../../../core/games/cazaletras/types';
import { button } from '../../components/buttons';
import { rankingList } from '../../components/charts/charts';
import { speaker } from '../../components/speech/word-speaker';
import type { Ending } from '../../play/ending';
import { lookUp } from '../../components/entry/word-lookup';
import { startGame } from '../../play/start-game';
import './recap.css';
import { nameInSeat, pointsText, verdictText } from './text';
import { recordLine } from './turn-log';
import { upper } from '../../text/format';

export const wordButton = (word: string): TemplateResult =>
  html`<span class="whole-word" .style=${`--letters: ${word.length}`}
    >${button(upper(word), () => lookUp(word), { look: 'link' })}</span
  >`;

const playCell = (word: string, points: number) =>
  html`${wordButton(word)} <b>${points}</b> ${speaker(word)}`;

function turnRow({ seat, kind, word, points, best }: Turn, view: CazaletrasView): TemplateResult {
  const miss = kind === 'pass' ? 'Pasó' : 'Tiempo agotado';
  return html`<tr>
    <td>${nameInSeat(view, seat)}</td>
    <td>${word ? playCell(word, points) : html`${miss} <b>${points}</b>`}</td>
    <td>${best ? playCell(best.word, best.points) : 'Ninguna'}</td>
  </tr>`;
}

export function turnsTable(view: CazaletrasView): TemplateResult {
  if (view.turns.length === 0)
    return html`<p class="turns centrepiece empty">No se ha llegado a jugar ningún turno.</p>`;
  const grids = [...new Set(view.turns.map(({ gridNumber }) => gridNumber))];
  return html`<section class="turns centrepiece" tabindex="0" aria-label="Turnos de la partida">
    <table>
      <caption>
        La mejor posible se busca entre las palabras de uso común.
      </caption>
      <thead>
        <tr>
          <th class="visually-hidden">Turno de</th>
          <th>Jugada</th>
          <th>La mejor posible</th>
        </tr>
      </thead>
      ${grids.map(
        (number) =>
          html`<tbody>
            <tr>
              <th colspan="3" scope="rowgroup">Cuadro ${number}</th>
            </tr>
            ${view.turns.filter(({ gridNumber }) => gridNumber === number).map((turn) => turnRow(turn, view))}
          </tbody>`,
      )}
    </table>
  </section>`;
}

export function matchEnding(view: CazaletrasView, records: readonly NewRecord[]): Ending {
  const ranking = [...view.standings].sort((a, b) => a.place - b.place);
  return {
    title: 'Clasificación',
    summary: verdictText(view),
    won:
      view.phase === 'finished' &&
      ranking.some(
        ({ place, seat, score }) => place === 1 && score > 0 && !view.setup.players[seat]?.level,
      ),
    body: html`${rankingList(ranking.map(({ place, name, score }) => ({ place, label: name, score: pointsText(score) })))}
      <div class="records">${records.map(recordLine)}</div>`,
    playAgain: () => startGame(view.setup),
  };
}
