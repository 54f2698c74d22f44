import { html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from '../components/buttons';

/** Something that seldom happens, and is celebrated. */
export interface Moment {
  shape: IconNode;
  title: string;
  text: string;
}

export interface Outcome {
  title: string;
  summary: string;
  won: boolean;
  /** A line under the title. A moment takes its place. */
  praise?: string;
  moments?: Moment[];
  body: unknown;
  /** A line above the buttons. */
  offer?: unknown;
  /** Quiet buttons. */
  extras?: unknown;
}

const SPARKS = html`<span class="sparks">${Array.from({ length: 8 }, () => html`<i></i>`)}</span>`;

/** Of several, only the first has room for its text. */
const momentLine = ({ shape, title, text }: Moment, index: number) =>
  html`<p class="moment">
    <span class="medal" aria-hidden="true">${icon(shape)}${SPARKS}</span>
    <span><b>${title}</b> ${index === 0 ? text : nothing}</span>
  </p>`;

/** Not modal: the board stays in view and in reach. Its body scrolls, and its buttons do not. */
export function endingPanel(
  { title, summary, won, praise, moments = [], body, offer, extras }: Outcome,
  buttons: unknown,
  lastButton?: unknown,
): TemplateResult {
  const praiseLine = praise ? html`<p class="praise">${praise}</p>` : nothing;
  return html`<dialog
    open
    class="ending ${won ? 'won' : ''}"
    aria-labelledby="ending-title"
    aria-describedby="ending-summary ending-praise ending-body"
  >
    <div class="ending-head">
      <h2 id="ending-title" tabindex="-1">${title}</h2>
      <p id="ending-summary">${summary}</p>
      <div id="ending-praise">${moments.length > 0 ? moments.map(momentLine) : praiseLine}</div>
    </div>
    <div class="ending-scroll" role="group" aria-label="Detalles" tabindex="0">
      <div id="ending-body">${body}</div>
    </div>
    ${offer ?? nothing} ${extras ? html`<div class="button-row">${extras}</div>` : nothing}
    <div class="button-row">${buttons}</div>
    ${lastButton ? html`<div class="button-row">${lastButton}</div>` : nothing}
  </dialog>`;
}
