import { html, svg, type TemplateResult } from 'lit';
import { settings } from '../../platform/settings';
import { gallows } from './gallows';

const PETAL = 'M100 56 C84 40 88 14 100 8 C112 14 116 40 100 56';

/** It has a petal for each try. */
function flower(misses: number, allowed: number): TemplateResult {
  const petal = (_: unknown, index: number) =>
    svg`<g transform="rotate(${(index * 360) / allowed} 100 72)">
      <path class="sketch" d=${PETAL} /><path class=${index < misses ? 'petal fallen' : 'petal'} d=${PETAL} />
    </g>`;
  const label = `Flor con ${allowed - misses} de sus ${allowed} pétalos`;
  return html`<svg class="gallows" viewBox="0 0 200 200" role="img" aria-label=${label}>
    <path
      class="stem"
      d="M100 84 Q106 140 100 188 M102 172 Q112 146 140 146 Q132 172 102 172 M101 180 Q90 156 64 158 Q74 182 101 180"
    />
    <path class="stroke" d="M30 190 Q100 186 170 190" />
    ${Array.from({ length: allowed }, petal)}
    <circle class="heart" cx="100" cy="72" r="15" />
  </svg>`;
}

export const drawing = (misses: number, allowed: number): TemplateResult =>
  (settings().noGallows ? flower : gallows)(misses, allowed);
