import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check, SkipForward, X } from 'lucide';
import type { Contrarreloj, RunView, RunWord } from '../../../core/games/contrarreloj/types';
import { announce } from '../../platform/announce';
import { settings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { button, icon } from '../../components/buttons';
import { alertLine } from '../../components/forms/fields';
import { stage } from '../../play/stage';
import { tileKeyboard } from '../../components/board/tile-keyboard';
import { BOARD_INPUT_LABEL, BoardController } from '../../play/board-controller';
import { lookUp } from '../../components/entry/word-lookup';
import { queryGame } from '../../play/ask-game';
import { PlayScreen } from '../../play/play-screen';
import { upper } from '../../text/format';
import { rowText } from '../../text/tiles';
import { knowledgeText } from '../../text/knowledge';
import './contrarreloj.css';
import { runEnding } from './run-ending';
import { closedText, kindText, NAME, scoreText } from './text';

/** A second skip this soon is a double click. */
const DOUBLE_SKIP_MS = 600;

function lastWord(last: RunWord | undefined) {
  if (!last) return html`<p class="last-word"></p>`;
  const isWon = last.result === 'won';
  return html`<p class="last-word ${isWon ? 'correct' : 'absent'}">
    ${icon(isWon ? Check : X)}<span>${isWon ? '' : 'Era '}<b>${upper(last.word)}</b></span>
  </p>`;
}

@customElement('run-screen')
export class RunScreen extends PlayScreen<Contrarreloj> {
  private skippedAt = -Infinity;
  private readonly toBeat = queryGame(this, 'contrarreloj', 'toBeat', () => this.session.id);

  protected override givingUpText(): string {
    return 'La partida terminará con las palabras que llevas acertadas.';
  }

  private readonly board = new BoardController(this, {
    length: () => this.view.length,
    dropsTildes: () => settings().acceptTildes,
    recap: () => {
      const { solved, rows, tries } = this.view;
      announce([`${scoreText(solved)}.`, ...knowledgeText(rows, tries)].join(' '));
    },
  });

  protected readonly typist = this.board.typist;
  protected override readonly inputLabel = BOARD_INPUT_LABEL;

  protected heading() {
    return html`${NAME} <small>${kindText(this.view)}</small>`;
  }

  protected renderGame() {
    const { view, typist, isEndingShown } = this;
    const { tries, words, outcome } = view;
    const rows = outcome ? (words.at(-1)?.rows ?? []) : view.rows;
    const onLookUp = isEndingShown ? lookUp : null;
    const tiles = this.board.render({ label: 'Tablero', tries, rows, isOpen: !outcome, onLookUp });
    // Keyed, so that a new board's keys do not wait to lose their colours.
    const keys = keyed(
      words.length,
      guard([rows], () => tileKeyboard(typist, [rows], 'plain')),
    );
    return html`${isEndingShown ? nothing : this.progress()} ${stage(keyed(words.length, tiles))}
    ${isEndingShown ? nothing : [alertLine(this.message), keys]}`;
  }

  protected ending() {
    return runEnding(this.view, this.toBeat.value);
  }

  protected onViewChange(before: RunView): number {
    const { rows, words, solved, outcome } = this.view;
    const closed = words[before.words.length];
    const scored = closed ? undefined : rows[before.rows.length];
    if (closed) this.board.reset();
    if (scored) this.board.flip(before.rows.length, rowText(scored));
    if (closed && !outcome) {
      announce(`${closedText(closed)} ${scoreText(solved)}. Nueva palabra.`);
      playSound(closed.result === 'won' ? 'won' : 'scored');
    }
    return 0;
  }

  private progress() {
    const { solved, words, skipSeconds } = this.view;
    const toBeat = this.toBeat.value;
    return html`<div class="run-progress">
      <p class="run-score">
        <b>${solved}</b>
        <small
          >${solved === 1 ? 'acertada' : 'acertadas'}${toBeat ? html`<br />récord: ${toBeat}` : nothing}</small
        >
      </p>
      ${keyed(words.length, lastWord(words.at(-1)))}
      ${button(`Saltar −${skipSeconds}\u00a0s`, () => this.skip(), { shape: SkipForward })}
    </div>`;
  }

  private skip(): void {
    if (performance.now() - this.skippedAt < DOUBLE_SKIP_MS) return;
    this.skippedAt = performance.now();
    this.focusOn('letter-input');
    this.inTurn(() => this.act({ type: 'skip' }));
  }
}
