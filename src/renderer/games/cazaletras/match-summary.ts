import { html, nothing, type TemplateResult } from 'lit';
import { Trophy } from 'lucide';
import type { CazaletrasView, Turn } from '../../../core/games/cazaletras/types';
import { button, icon } from '../../components/buttons';
import { rankingList } from '../../components/charts';
import type { Ending } from '../../play/ending';
import { lookUp } from '../../components/word-lookup';
import { startGame } from '../../play/start-game';
import { nameInSeat, verdictText } from './text';
import { counted, upper } from '../../text/format';

export const wordButton = (word: string): TemplateResult =>
  button(upper(word), () => lookUp(word), { look: 'link' });

function turnRow({ seat, kind, word, points, best }: Turn, view: CazaletrasView): TemplateResult {
  const miss = kind === 'pass' ? 'Pasó' : 'Tiempo agotado';
  return html`<tr>
    <td>${nameInSeat(view, seat)}</td>
    <td>${word ? wordButton(word) : miss} <b>${points}</b></td>
    <td>${best ? html`${wordButton(best.word)} <b>${best.points}</b>` : 'Ninguna'}</td>
  </tr>`;
}

export function turnsTable(view: CazaletrasView): TemplateResult {
  if (view.turns.length === 0)
    return html`<p class="turns empty">No se ha llegado a jugar ningún turno.</p>`;
  const grids = [...new Set(view.turns.map(({ gridNumber }) => gridNumber))];
  return html`<section class="turns" tabindex="0" aria-label="Turnos de la partida">
    <table>
      <thead>
        <tr>
          <th>Turno de</th>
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

export function matchEnding(view: CazaletrasView, recordNews: string | null): Ending {
  const ranking = [...view.standings].sort((a, b) => a.place - b.place);
  return {
    title: 'Clasificación',
    summary: verdictText(view),
    won:
      view.phase === 'finished' &&
      ranking.some(({ place, seat }) => place === 1 && !view.setup.players[seat]?.level),
    body: html`${rankingList(ranking.map(({ place, name, score }) => ({ place, label: name, score: counted(score, 'punto') })))}
    ${recordNews ? html`<p class="record">${icon(Trophy)}${recordNews}</p>` : nothing}`,
    playAgain: () => startGame(view.setup),
  };
}
