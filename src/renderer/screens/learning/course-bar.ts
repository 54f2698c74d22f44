import { html } from 'lit';
import type { Course } from '../../../core/learning/new-words';
import { formatNumber } from '../../text/format';

/** How far the player has come: «120 de 500». */
export const courseBar = ({ begun, total }: Course) =>
  html`<div class="course">
    <p><strong>${formatNumber(begun)} de ${formatNumber(total)}</strong> palabras</p>
    <progress aria-label="Palabras estudiadas" max=${Math.max(1, total)} value=${begun}></progress>
  </div>`;
