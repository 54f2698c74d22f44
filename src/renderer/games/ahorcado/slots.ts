import { html, type TemplateResult } from 'lit';
import type { AhorcadoView } from '../../../core/games/ahorcado/types';
import { upper } from '../../text/format';

const SPOKEN: Record<string, string> = { ' ': 'espacio', '-': 'guion' };

export const slotsText = (slots: AhorcadoView['slots']): string =>
  slots.map((slot) => (slot === null ? 'hueco' : (SPOKEN[slot] ?? upper(slot)))).join(', ');

/** A dash for each letter. A phrase wraps between its words; a single word shrinks to fit. */
export function slotsRow({ slots, ending }: AhorcadoView): TemplateResult {
  const words: TemplateResult[][] = [[]];
  slots.forEach((slot, position) => {
    if (slot === ' ') {
      words.push([]);
      return;
    }
    const missed = ending?.word.charAt(position) ?? '';
    const state = slot === '-' ? 'hyphen' : slot ? 'found' : 'missing';
    words.at(-1)?.push(html`<span class="slot ${state}">${upper(slot ?? missed)}</span>`);
  });
  const longest = Math.max(
    ...words.map((word) => word.length),
    Math.min(slots.length, 12),
    Math.ceil(slots.length / 2.2),
  );
  return html`<div
    class="slots"
    role="img"
    aria-label="Palabra: ${slotsText(slots)}"
    .style=${`--length: ${longest}`}
  >
    ${words.map((word) => html`<span>${word}</span>`)}
  </div>`;
}
