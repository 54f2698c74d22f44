import { html, type TemplateResult } from 'lit';
import type { LetterMark } from '../../../core/asking/differences';
import { slipText } from '../../text/asking';
import './asking.css';

const row = (caption: string, side: 'typed' | 'wanted', marks: readonly LetterMark[]) =>
  html`<small>${caption}</small>
    <span class="slip-${side}">
      ${marks.map((mark) => html`<span class=${mark.kind === 'same' ? '' : 'differs'}>${mark[side]}</span>`)}
    </span>`;

/** What was typed above what is right, with each difference marked, and then said in words. */
export const slipView = (marks: readonly LetterMark[], text = slipText(marks)): TemplateResult =>
  html`<div class="word-slip" .style=${`--length: ${marks.length}`}>
    <div aria-hidden="true">
      ${row('Escribiste', 'typed', marks)} ${row('Se escribe', 'wanted', marks)}
    </div>
    <p>${text}</p>
  </div>`;
