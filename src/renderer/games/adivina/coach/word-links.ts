import { html, type TemplateResult } from 'lit';
import type { Report } from '../../../../core/games/adivina/coach/report-words';
import type { ScoredRow } from '../../../../core/tiles/scoring';
import { smallRow } from '../../../components/board/tiles';
import { lookUp } from '../../../components/entry/word-lookup';
import { upper } from '../../../text/format';
import { rowText } from '../../../text/tiles';
import type { Sentence } from './reason-text';

/** Shows the words of one report with their tildes, each opening its entry. */
export function wordLinks({ spellings }: Report) {
  const spelled = (word: string) => spellings[word] ?? word;
  const open = (word: string) => () => lookUp(spelled(word));
  // No white space inside, or a gap would part the word from its comma.
  // prettier-ignore
  const word = (letters: string): TemplateResult =>
    html`<button type="button" class="word-link" @click=${open(letters)}>${upper(spelled(letters))}</button>`;
  return {
    word,
    sentence: (pieces: Sentence) =>
      pieces.map((piece) => (typeof piece === 'string' ? piece : word(piece.word))),
    row: (row: ScoredRow): TemplateResult =>
      html`<button
        type="button"
        class="row-link"
        title="Ver la definición"
        aria-label=${rowText(row)}
        @click=${open(row.word)}
      >
        ${smallRow(row)}
      </button>`,
  };
}

export type WordLinks = ReturnType<typeof wordLinks>;
