import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Lightbulb, ListChecks } from 'lucide';
import { keyMarks } from '../../../core/tiles/scoring';
import type { Adivina, AdivinaView } from '../../../core/games/adivina/types';
import { fold, lettersIn } from '../../../core/words/letters';
import { announce } from '../../app/announce';
import { icon, iconButton } from '../../components/buttons';
import { openDialog } from '../../components/dialog';
import { alertLine } from '../../components/fields';
import { keyboard } from '../../components/keyboard';
import type { Typist } from '../../components/letter-input';
import { prefersStillness, settings } from '../../app/settings';
import { playSound } from '../../app/sound';
import { PlayScreen } from '../../play/play-screen';
import { adivinaEnding } from './adivina-ending';
import { board } from '../../components/board';
import type { Refusal } from '../../../core/play/decision';
import { stage } from '../../components/stage';
import { lookUp } from '../../components/word-lookup';
import { MARK_NAMES, rowText } from '../../text/tiles';
import { hintText, knowledgeText } from './knowledge-text';
import { occasionName } from './text';

/** Matches --flip-step in the style sheet. */
const FLIP_STEP_MS = 110;
const SETTLE_MS = 750;
/** An Enter this soon after a row was taken is a double press, not an empty guess. */
const DOUBLE_PRESS_MS = 700;
const SHAKE = [0, -7, 7, -5, 5, 0].map((offset) => ({ translate: `${offset}px` }));

@customElement('adivina-screen')
export class AdivinaScreen extends PlayScreen<Adivina> {
  @state() private typed: string[] = [];
  private firstFreshRow = Infinity;
  private lastRowAt = -Infinity;

  protected readonly inputLabel =
    'Escribe una palabra y pulsa Intro. Escribe un signo de interrogación para oír lo que ya sabes.';

  protected readonly typist: Typist = {
    type: (text) =>
      this.inOrder(() => {
        const letters = lettersIn(text).map((letter) =>
          settings().acceptTildes ? fold(letter) : letter,
        );
        if (letters.length === 0 || this.typed.length === this.view.length) return;
        this.edit([...this.typed, ...letters].slice(0, this.view.length));
      }),
    erase: (key) => {
      if (key === 'Backspace') this.inOrder(() => this.edit(this.typed.slice(0, -1)));
    },
    submit: () =>
      this.inOrder(async () => {
        if (this.typed.length === 0 && performance.now() - this.lastRowAt < DOUBLE_PRESS_MS) return;
        await this.act({ type: 'guess', word: this.typed.join('') });
      }),
    recap: () =>
      this.inOrder(() =>
        announce(knowledgeText(this.rows, this.view.tries, this.view.hints).join(' ')),
      ),
  };

  private get rows() {
    return this.view.boards[0] ?? [];
  }

  protected heading() {
    const { length, hard } = this.view;
    return html`${length} letras
      <small>${occasionName(this.view, 'day')}${hard ? ' · difícil' : ''}</small>`;
  }

  protected override tools() {
    return html`${iconButton(Lightbulb, 'Pista', () => this.askForHint())}
    ${iconButton(ListChecks, 'Lo que ya sé', () => this.showKnowledge())}`;
  }

  protected renderGame() {
    const { view, rows, typed, firstFreshRow, typist } = this;
    const playing = !this.isEndingShown;
    return html`
      ${
        playing && view.hints.length > 0
          ? html`<p class="hints">
              ${icon(Lightbulb)}<span
                >${view.hints.map((hint) => html`<span>${hintText(hint)}</span> `)}</span
              >
            </p>`
          : nothing
      }
      ${stage(board({ label: 'Tablero', length: view.length, tries: view.tries, rows, typed: view.ending ? null : typed, firstFreshRow, onLookUp: playing ? null : (word) => this.lookUpRow(word) }))}
      ${
        playing
          ? [
              alertLine(this.message),
              keyboard({
                typist,
                marks: keyMarks(rows),
                describe: (mark) => MARK_NAMES[mark],
                editing: true,
              }),
            ]
          : nothing
      }
    `;
  }

  protected ending() {
    return adivinaEnding(this.session);
  }

  protected onViewChange(before: AdivinaView): number {
    const { hints, length } = this.view;
    if (this.session.paused) this.firstFreshRow = Infinity;
    for (const hint of hints.slice(before.hints.length)) announce(`Pista: ${hintText(hint)}`);
    const row = this.rows[before.guesses.length];
    if (!row) return 0;
    this.typed = [];
    this.lastRowAt = performance.now();
    this.firstFreshRow = Math.min(this.firstFreshRow, before.guesses.length);
    announce(rowText(row));
    playSound('scored');
    return prefersStillness() ? 0 : length * FLIP_STEP_MS + SETTLE_MS;
  }

  protected override refuse(refusal: Refusal): void {
    super.refuse(refusal);
    if (!prefersStillness()) this.querySelector('.row.current')?.animate(SHAKE, 320);
  }

  /** A secret is looked up as it is spelt. */
  private lookUpRow(played: string): void {
    lookUp(this.view.ending?.words.find(({ word }) => fold(word) === played)?.word ?? played);
  }

  private edit(typed: string[]): void {
    if (!this.isPlaying) return;
    this.typed = typed;
    this.message = null;
    playSound('key');
  }

  private async askForHint(): Promise<void> {
    if (this.view.hints.length === 0) {
      const isSure = await this.confirm({
        title: '¿Quieres una pista?',
        text: 'La partida quedará marcada como jugada con pistas: mantiene tu racha, pero no puede batir récords.',
        choices: { yes: 'Ver la pista', no: 'Seguir sin pistas' },
      });
      if (!isSure) return;
    }
    this.inOrder(() => this.act({ type: 'hint' }));
  }

  private showKnowledge(): void {
    const facts = knowledgeText(this.rows, this.view.tries, this.view.hints).map(
      (fact) => html`<li>${fact}</li>`,
    );
    void openDialog(
      'Lo que ya sabes',
      () =>
        html`<ul class="facts">
          ${facts}
        </ul>`,
    );
  }
}
