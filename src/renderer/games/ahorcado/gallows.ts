import { html, svg, type TemplateResult } from 'lit';

const STROKES = [
  { name: 'el suelo', path: 'M14 190 Q100 186 186 190' },
  { name: 'el poste', path: 'M52 188 V14 M52 160 L28 188 M52 160 L76 188' },
  { name: 'la viga', path: 'M44 16 H144 M52 46 L82 16' },
  { name: 'la cabeza', path: 'M134 16 V44 a17 17 0 0 0 0 34 a17 17 0 0 0 0 -34' },
  { name: 'el cuerpo y un brazo', path: 'M134 78 V128 M134 92 Q122 102 112 114' },
  { name: 'el otro brazo', path: 'M134 92 Q146 102 156 114' },
  { name: 'una pierna', path: 'M134 128 Q124 144 116 162' },
  { name: 'la otra pierna', path: 'M134 128 Q144 144 152 162' },
];

/** The drawing is whole at the last miss, however many the game allows. */
export function gallows(misses: number, allowed: number): TemplateResult {
  const strokes = Math.floor((misses / allowed) * STROKES.length);
  const last = STROKES[strokes - 1];
  const label = `Dibujo con ${strokes} de ${STROKES.length} trazos${last ? `; el último, ${last.name}` : ''}`;
  return html`<svg class="gallows" viewBox="0 0 200 200" role="img" aria-label=${label}>
    ${STROKES.slice(0, 3).map(({ path }) => svg`<path class="sketch" d=${path} />`)}
    ${STROKES.slice(0, strokes).map(({ path }, index) => svg`<path class=${index < 3 ? 'stroke' : 'stroke figure'} d=${path} />`)}
  </svg>`;
}
