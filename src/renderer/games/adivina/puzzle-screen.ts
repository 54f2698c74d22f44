import { html, nothing } from 'lit';
import type { Adivina, AdivinaView } from '../../../core/games/adivina/types';
import { alertLine } from '../../components/forms/fields';
import { settings } from '../../platform/settings';
import { BOARD_INPUT_LABEL, BoardController } from '../../play/board-controller';
import { PlayScreen } from '../../play/play-screen';
import { boardsKeyboard, boardsStage, guessText } from './boards-view';
import './colour-legend.css';
import { announceNewHints } from './hints/hints-view';
import { announceKnowledge } from './hints/knowledge-view';

/** The boards and the keyboard, which the main game, a variant and a list's word all have. */
export abstract class PuzzleScreen extends PlayScreen<Adivina> {
  private readonly board = new BoardController(this, {
    length: () => this.view.length,
    dropsTildes: () =>
      (settings().acceptTildes || this.view.list !== null) && this.view.alphabet === 'plain',
    recap: () => announceKnowledge(this.view),
  });

  protected readonly typist = this.board.typist;
  protected override readonly inputLabel = BOARD_INPUT_LABEL;

  /** What the player is told above the board. */
  protected notes?(): unknown;
  /** It shares the room of the alert line. */
  protected abstract legend(): unknown;

  protected renderGame() {
    const { view, typist, isEndingShown } = this;
    const messageLine = html`<div class="alert-and-legend">
      ${alertLine(this.message)}${this.legend()}
    </div>`;
    return html`
      ${isEndingShown ? nothing : this.notes?.()} ${boardsStage(view, this.board, isEndingShown)}
      ${isEndingShown ? nothing : [messageLine, boardsKeyboard(view, typist)]}
    `;
  }

  protected onViewChange(before: AdivinaView): number {
    const { view } = this;
    const played = before.guesses.length;
    announceNewHints(before, view);
    return view.guesses.length > played ? this.board.flip(played, guessText(view, played)) : 0;
  }
}
