import { html, nothing, type TemplateResult } from 'lit';
import { BookOpen } from 'lucide';
import { SPELLED_WORD } from '../../core/words/letters';
import type { GlossaryEntry } from '../../core/words/entry';
import { goToMenu } from '../app/navigation';
import { button } from '../components/buttons';
import { entryBlock } from '../components/entry';
import { lookUp } from '../components/word-lookup';
import { leaveApp } from '../screens/routes';

export interface Ending {
  title: string;
  summary: string;
  won: boolean;
  body: unknown;
  extras?: unknown;
  playAgain: () => unknown;
}

export function revealedWord(word: string, entry: GlossaryEntry | null): TemplateResult {
  return html`<div class="revealed">
    ${entryBlock(word, entry)}
    ${
      SPELLED_WORD.test(word)
        ? button('Ver definición completa', () => lookUp(word, { full: true }), {
            look: 'link',
            shape: BookOpen,
          })
        : nothing
    }
  </div>`;
}

/** Not modal: the board stays in view and in reach. */
export function endingDialog({
  title,
  summary,
  won,
  body,
  extras,
  playAgain,
}: Ending): TemplateResult {
  return html`<dialog
    open
    class="ending ${won ? 'won' : ''}"
    aria-labelledby="ending-title"
    aria-describedby="ending-summary"
  >
    <div class="ending-head">
      <h2 id="ending-title" tabindex="-1">${title}</h2>
      <p id="ending-summary">${summary}</p>
    </div>
    ${body} ${extras ? html`<div class="button-row">${extras}</div>` : nothing}
    <div class="button-row">
      ${button('Jugar de nuevo', playAgain, { look: 'primary' })} ${button('Menú', goToMenu)}
      ${button('Salir', leaveApp)}
    </div>
  </dialog>`;
}
