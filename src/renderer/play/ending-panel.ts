import { html, nothing, type TemplateResult } from 'lit';

export interface Outcome {
  title: string;
  summary: string;
  won: boolean;
  body: unknown;
  extras?: unknown;
}

/** Not modal: the board stays in view and in reach. */
export function endingPanel(
  { title, summary, won, body, extras }: Outcome,
  buttons: unknown,
  lastButton?: unknown,
): TemplateResult {
  return html`<dialog
    open
    class="ending ${won ? 'won' : ''}"
    aria-labelledby="ending-title"
    aria-describedby="ending-summary ending-body"
  >
    <div class="ending-head">
      <h2 id="ending-title" tabindex="-1">${title}</h2>
      <p id="ending-summary">${summary}</p>
    </div>
    <div id="ending-body">${body}</div>
    ${extras ? html`<div class="button-row">${extras}</div>` : nothing}
    <div class="button-row">${buttons}</div>
    ${lastButton ? html`<div class="button-row">${lastButton}</div>` : nothing}
  </dialog>`;
}
