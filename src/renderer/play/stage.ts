import { html, type TemplateResult } from 'lit';

/** The part of a game's screen that stretches. Its content sizes itself in container units. */
export const stage = (content: unknown): TemplateResult =>
  html`<div class="stage"><div>${content}</div></div>`;
