import { html, nothing, type TemplateResult } from 'lit';
import { Trophy } from 'lucide';
import type { NewRecord } from '../../../core/games/cazaletras/record-words';
import type { CazaletrasView, Turn } from '../../../core/games/cazaletras/types';
import { icon } from '../../components/buttons';
import { recordText, turnText } from './text';

export const recordLine = (record: NewRecord): TemplateResult =>
  html`<p class="record">${icon(Trophy)}<span>${recordText(record)}</span></p>`;

export function scoreboard({ standings, seat: inTurn, phase }: CazaletrasView): TemplateResult {
  return html`<ul class="scores" aria-label="Marcador">
    ${standings.map(({ seat, name, score }) => html`<li aria-current=${seat === inTurn && phase !== 'dealing'}><span>${name}</span> <b>${score}</b></li>`)}
  </ul>`;
}

/** The turns so far. It stays scrolled to the latest. */
export function turnLog(view: CazaletrasView, record: NewRecord | undefined): TemplateResult {
  const line = (turn: Turn, index: number) => {
    const next = view.turns[index + 1]?.gridNumber ?? view.gridsDealt;
    return html`<p>
      ${turnText(view, turn)} ${next > turn.gridNumber ? html`<i>Nuevo cuadro.</i>` : nothing}
    </p>`;
  };
  return html`<section class="turn-log" tabindex="0" aria-label="Turnos jugados">
    <div>
      <p>La primera palabra de cada cuadro vale la mitad.</p>
      ${view.turns.map(line)} ${record ? recordLine(record) : nothing}
    </div>
  </section>`;
}
