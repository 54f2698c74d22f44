import { html, type TemplateResult } from 'lit';
import { Check, X } from 'lucide';
import type { Entry } from '../../core/words/entry';
import { icon } from '../components/buttons';
import { revealedWord } from './ending';
import './word-list.css';

export interface ListedWord {
  word: string;
  entry: Entry | null;
  isFound: boolean;
  /** How it went. */
  note: string;
}

/** For the ending of a game that had several words. */
export const wordList = (words: readonly ListedWord[]): TemplateResult =>
  html`<ol class="word-list">
    ${words.map(
      ({ word, entry, isFound, note }) =>
        html`<li>
          <p class="how ${isFound ? 'found' : ''}">${icon(isFound ? Check : X)}${note}</p>
          ${revealedWord(word, entry)}
        </li>`,
    )}
  </ol>`;
