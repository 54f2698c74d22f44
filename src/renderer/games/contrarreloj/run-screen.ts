import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check, SkipForward, X } from 'lucide';
import type { Contrarreloj, RunView, RunWord } from '../../../core/games/contrarreloj/types';
import type { Refusal } from '../../../core/values/decision';
import { announce } from '../../platform/announce';
import { settings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { board } from '../../components/board/board';
import { button, icon } from '../../components/buttons';
import { alertLine } from '../../components/forms/fields';
import { stage } from '../../play/stage';
import { tileKeyboard } from '../../components/board/tile-keyboard';
import { TypedRow } from '../../components/board/typed-row';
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
  private firstFreshRow = Infinity;
  private skippedAt = -Infinity;
  private readonly toBeat = queryGame(this, 'contrarreloj', 'toBeat', () => this.session.id);

  protected override readonly givingUpText =
    'La partida terminará con las palabras que llevas acertadas.';

  protected readonly inputLabel =
    'Escribe una palabra y pulsa Intro. Escribe un signo de interrogación para oír lo que ya sabes.';

  protected readonly typist = new TypedRow(this, {
    length: () => this.view.length,
    dropsTildes: () => settings().acceptTildes,
    take: (input) => this.inTurn(input),
    submit: (word) => this.act({ type: 'guess', word }),
    say: (message) => (this.message = message),
    recap: () => {
      const { solved, rows, tries } = this.view;
      announce([`${scoreText(solved)}.`, ...knowledgeText(rows, tries)].join(' '));
    },
  });

  protected heading() {
    return html`${NAME} <small>${kindText(this.view)}</small>`;
  }

  protected renderGame() {
    const { view, typist, firstFreshRow, isEndingShown } = this;
    const { length, tries, words, outcome } = view;
    const rows = outcome ? (words.at(-1)?.rows ?? []) : view.rows;
    const typed = outcome ? null : typist;
    const onLookUp = isEndingShown ? lookUp : null;
    const tiles = board({ label: 'Tablero', length, tries, rows, typed, firstFreshRow, onLookUp });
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
    if (this.session.paused || closed) this.firstFreshRow = Infinity;
    if (closed || scored) this.typist.clear();
    if (closed && !outcome) {
      announce(`${closedText(closed)} ${scoreText(solved)}. Nueva palabra.`);
      playSound(closed.result === 'won' ? 'won' : 'scored');
    } else if (scored) {
      this.firstFreshRow = Math.min(this.firstFreshRow, before.rows.length);
      announce(rowText(scored));
      playSound('scored');
    }
    return 0;
  }

  protected override refuse(refusal: Refusal): void {
    super.refuse(refusal);
    this.typist.shake();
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
