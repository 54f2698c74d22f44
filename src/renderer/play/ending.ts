import { html, nothing, type TemplateResult } from 'lit';
import { BookOpen } from 'lucide';
import type { DailyOverview } from '../../core/play/daily-overview';
import { SPELLED_WORD } from '../../core/words/letters';
import type { GlossaryEntry } from '../../core/words/entry';
import { goToMenu, show } from '../platform/navigation';
import { button } from '../components/buttons';
import { endingPanel, type Outcome } from './ending-panel';
import { entryBlock } from '../components/entry/entry-block';
import '../components/entry/save-word';
import { lookUp } from '../components/entry/word-lookup';

export interface Ending extends Outcome {
  playAgain: () => unknown;
  playAgainLabel?: string;
  /** Stands beside the streak, when the game is a puzzle of the day. */
  dailyChart?: (overview: DailyOverview) => unknown;
  /** Something better to do than playing again. */
  next?: { label: string; go: () => unknown };
}

export function revealedWord(word: string, entry: GlossaryEntry | null): TemplateResult {
  return html`<div class="revealed">
    ${entryBlock(word, entry)}
    ${entry?.example ? html`<p class="in-use">${entry.example}</p>` : nothing}
    <div class="word-tools">
      ${
        SPELLED_WORD.test(word)
          ? button('Ver definición completa', () => lookUp(word, { full: true }), {
              look: 'link',
              shape: BookOpen,
            })
          : nothing
      }
      ${entry ? html`<save-word .word=${entry.word}></save-word>` : nothing}
    </div>
  </div>`;
}

export const endingDialog = ({
  playAgain,
  playAgainLabel = 'Jugar de nuevo',
  next,
  ...outcome
}: Ending) =>
  endingPanel(
    outcome,
    [
      button(playAgainLabel, playAgain, { look: next ? 'plain' : 'primary' }),
      button('Menú', goToMenu),
      button('Salir', () => show('goodbye')),
    ],
    next && button(next.label, next.go, { look: 'primary' }),
  );
