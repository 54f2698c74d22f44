import { html, type TemplateResult } from 'lit';

const MARKS = ['correct', 'absent', 'present', 'correct', 'absent', 'present', 'correct'];

export function logo(): TemplateResult {
  return html`<span class="logo" role="img" aria-label="Adivina la Palabra">
    <span class="small-row">
      ${[...'ADIVINA'].map((letter, at) => html`<span class="tile ${MARKS[at]}">${letter}</span>`)}
    </span>
    <i>la Palabra</i>
  </span>`;
}
