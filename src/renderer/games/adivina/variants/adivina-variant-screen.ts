import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ListChecks } from 'lucide';
import { isSolved } from '../../../../core/tiles/scoring';
import { lengthOf } from '../../../../core/words/lexicon';
import { settings } from '../../../platform/settings';
import { iconButton } from '../../../components/buttons';
import { revealedWord, type Ending } from '../../../play/ending';
import { startGame } from '../../../play/start-game';
import { wordList } from '../../../play/word-list';
import { WRONG_TILDE } from '../../../text/tiles';
import { adivinaEnding } from '../adivina-ending';
import { PuzzleScreen } from '../puzzle-screen';
import { boardName } from '../boards-view';
import { showKnowledge } from '../hints/knowledge-view';
import './adivina-variant-screen.css';
import { variantResultText } from './share';
import { isVariant, kindText, nameOf, solvedText, type VariantView } from './text';
import { tildeLesson } from './tilde-lesson';

const KEYS_TIP = html`<span
  >¿Teclado sin tildes? <kbd>'</kbd> <kbd>A</kbd> es Á; <kbd>"</kbd> <kbd>U</kbd>, Ü; <kbd>;</kbd>,
  Ñ.</span
>`;

function wordsOf(view: VariantView) {
  const words = view.ending?.words ?? [];
  if (view.alphabet === 'tildes') {
    return words.map(({ word, entry }) => [revealedWord(word, entry), tildeLesson(entry)]);
  }
  return wordList(
    words.map((word, index) => {
      const rows = view.boards[index] ?? [];
      const isFound = rows.some(isSolved);
      const how = isFound ? `acertada en el intento ${rows.length}` : 'sin acertar';
      return { ...word, isFound, note: `${boardName(view, index)}: ${how}` };
    }),
  );
}

@customElement('adivina-variant-screen')
export class AdivinaVariantScreen extends PuzzleScreen {
  protected override givingUpText(): string {
    return 'Verás la solución y la partida contará como perdida.';
  }

  protected heading() {
    const { view } = this;
    return html`${isVariant(view) ? nameOf(view) : nothing}
      <small>${kindText(view, 'day')}${view.hard ? ' · difícil' : ''}</small>`;
  }

  protected override tools() {
    return html`${iconButton(ListChecks, 'Lo que ya sé', () => showKnowledge(this.view))}`;
  }

  protected legend() {
    const { alphabet, guesses, boards } = this.view;
    if (alphabet === 'plain' || this.message) return nothing;
    const isFramed = boards[0]?.at(-1)?.wrongTildes !== undefined;
    const tip = guesses.length === 0 ? KEYS_TIP : isFramed && `Marco a rayas: ${WRONG_TILDE}.`;
    return tip ? html`<p class="tildes-tip">${tip}</p>` : nothing;
  }

  protected ending(): Ending | null {
    const { view } = this;
    const usual = adivinaEnding(this.session);
    if (!usual || !isVariant(view)) return usual;
    const length = lengthOf(view.ending?.words[0]?.word ?? '');
    const isPartial = !usual.won && view.boards.length > 1;
    return {
      ...usual,
      summary: isPartial ? `${usual.summary} · ${solvedText(view)}` : usual.summary,
      body: wordsOf(view),
      extras: html`<copy-button
        label="Compartir"
        .text=${variantResultText(view, settings().colourBlind)}
      ></copy-button>`,
      playAgain: () =>
        startGame({ game: 'adivina', mode: 'variant', variant: view.variant, length }),
    };
  }
}
