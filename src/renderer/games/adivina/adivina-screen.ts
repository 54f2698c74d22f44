import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Lightbulb, ListChecks } from 'lucide';
import type { Adivina, AdivinaView } from '../../../core/games/adivina/types';
import type { Refusal } from '../../../core/values/decision';
import { keepAsking } from '../../platform/query';
import { settings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { flipMs } from '../../components/board/board';
import { iconButton } from '../../components/buttons';
import { alertLine } from '../../components/forms/fields';
import { TypedRow } from '../../components/board/typed-row';
import { askGame } from '../../play/ask-game';
import { PlayScreen } from '../../play/play-screen';
import { adivinaEnding } from './adivina-ending';
import { announceGuess, boardsKeyboard, boardsStage } from './boards-view';
import './colour-legend';
import { dailyEnding } from './daily/daily-ending';
import { announceNewHints, hintOffer, hintsLine } from './hints/hints-view';
import { announceKnowledge, showKnowledge } from './hints/knowledge-view';
import { occasionName } from './text';

const INFLECTED_NOTE = html`<p class="hints">
  La palabra de este reto es una forma de otra: un plural, un femenino, un verbo conjugado…
</p>`;

@customElement('adivina-screen')
export class AdivinaScreen extends PlayScreen<Adivina> {
  private firstFreshRow = Infinity;

  private readonly dailyProgress = keepAsking(
    this,
    () => this.session.over && this.view.mode === 'daily',
    async (isNeeded) => (isNeeded ? askGame('adivina', 'today', null) : null),
  );

  protected readonly inputLabel =
    'Escribe una palabra y pulsa Intro. Escribe un signo de interrogación para oír lo que ya sabes.';

  protected readonly typist = new TypedRow(this, {
    length: () => this.view.length,
    dropsTildes: () =>
      (settings().acceptTildes || this.view.list !== null) && this.view.alphabet === 'plain',
    take: (input) => this.inTurn(input),
    submit: (word) => this.act({ type: 'guess', word }),
    say: (message) => (this.message = message),
    recap: () => announceKnowledge(this.view),
  });

  protected heading(): unknown {
    const { length, hard } = this.view;
    return html`${length} letras
      <small>${occasionName(this.view, 'day')}${hard ? ' · difícil' : ''}</small>`;
  }

  protected override tools() {
    return html`${iconButton(Lightbulb, 'Pista', () => this.askForHint())}
    ${iconButton(ListChecks, 'Lo que ya sé', () => showKnowledge(this.view))}`;
  }

  protected renderGame() {
    const { view, firstFreshRow, typist, isEndingShown } = this;
    return html`
      ${isEndingShown ? nothing : this.notes()}
      ${boardsStage(view, { typed: typist, firstFreshRow, canLookUp: isEndingShown })}
      ${isEndingShown ? nothing : [this.messageLine(), boardsKeyboard(view, typist)]}
    `;
  }

  protected ending() {
    const ending = adivinaEnding(this.session);
    const progress = this.dailyProgress.value;
    return ending && progress ? dailyEnding(ending, progress, this.view) : ending;
  }

  protected onViewChange(before: AdivinaView): number {
    const { view } = this;
    const played = before.guesses.length;
    if (this.session.paused) this.firstFreshRow = Infinity;
    announceNewHints(before, view);
    if (view.guesses.length <= played) return 0;
    this.typist.clear();
    this.firstFreshRow = Math.min(this.firstFreshRow, played);
    announceGuess(view, played);
    playSound('scored');
    return flipMs(view.length);
  }

  protected override refuse(refusal: Refusal): void {
    super.refuse(refusal);
    this.typist.shake();
  }

  /** What the player is told above the board. */
  protected notes(): unknown {
    return [this.view.isInflected ? INFLECTED_NOTE : nothing, hintsLine(this.view)];
  }

  /** It shares the room of the alert line. */
  protected legend(): unknown {
    return html`<colour-legend></colour-legend>`;
  }

  private messageLine() {
    return html`<div class="alert-and-legend">${alertLine(this.message)}${this.legend()}</div>`;
  }

  private async askForHint(): Promise<void> {
    const kind = this.view.nextHint;
    if (kind && !(await this.confirm(hintOffer(kind, this.view)))) return;
    this.inOrder(() => this.act({ type: 'hint', ...(kind && { kind }) }));
    // Back to the row, or the Enter meant for it would press the bulb again.
    this.querySelector<HTMLElement>('letter-input')?.focus();
  }
}
