import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Lightbulb, ListChecks } from 'lucide';
import { keyMarks } from '../../../core/tiles/scoring';
import type { AdivinaView } from '../../../core/games/adivina/types';
import { fold, lettersIn } from '../../../core/words/letters';
import type { Refusal } from '../../../core/play/refusal';
import { announce } from '../../app/announce';
import { icon, iconButton } from '../../components/buttons';
import { openDialog } from '../../components/dialog';
import { alertLine } from '../../components/fields';
import { keyboard } from '../../components/keyboard';
import type { Typist } from '../../components/letter-input';
import { prefersStillness, settings } from '../../app/settings';
import { playSound } from '../../app/sound';
import { hintText, knowledgeText, MARK_NAMES, rowText } from './knowledge-text';
import { occasionName } from '../../text/topics';
import { PlayScreen } from '../../play/play-screen';
import { adivinaEnding } from './adivina-ending';
import { board } from '../../components/board';

/** Matches --flip-step in the style sheet. */
const FLIP_STEP_MS = 110;
const SETTLE_MS = 750;
/** An Enter this soon after a row was taken is a double press, not an empty guess. */
const DOUBLE_PRESS_MS = 700;
const SHAKE = [0, -7, 7, -5, 5, 0].map((offset) => ({ translate: `${offset}px` }));

@customElement('adivina-screen')
export class AdivinaScreen extends PlayScreen<AdivinaView> {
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
      this.inOrder(() => announce(knowledgeText(this.view.rows, this.view.hints).join(' '))),
  };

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
    const { view, typed, firstFreshRow, typist } = this;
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
      ${board(view, { typed, firstFreshRow, secret: playing ? null : (view.ending?.word ?? null) })}
      ${
        playing
          ? [
              alertLine(this.message),
              keyboard({
                typist,
                marks: keyMarks(view.rows),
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
    const { rows, hints, length } = this.view;
    if (this.session.paused) this.firstFreshRow = Infinity;
    for (const hint of hints.slice(before.hints.length)) announce(`Pista: ${hintText(hint)}`);
    const row = rows[before.rows.length];
    if (!row) return 0;
    this.typed = [];
    this.lastRowAt = performance.now();
    this.firstFreshRow = Math.min(this.firstFreshRow, before.rows.length);
    announce(rowText(row));
    playSound('scored');
    return prefersStillness() ? 0 : length * FLIP_STEP_MS + SETTLE_MS;
  }

  protected override refuse(refusal: Refusal): void {
    super.refuse(refusal);
    if (!prefersStillness()) this.querySelector('.row.current')?.animate(SHAKE, 320);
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
    const facts = knowledgeText(this.view.rows, this.view.hints).map(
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
