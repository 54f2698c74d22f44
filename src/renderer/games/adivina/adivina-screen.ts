import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Lightbulb, ListChecks } from 'lucide';
import { iconButton } from '../../components/buttons';
import { keepAsking } from '../../platform/query';
import { askGame } from '../../play/ask-game';
import { adivinaEnding } from './adivina-ending';
import './colour-legend';
import { hintOffer, hintsLine } from './hints/hints-view';
import { showKnowledge } from './hints/knowledge-view';
import { PuzzleScreen } from './puzzle-screen';
import { occasionName } from './text';

const INFLECTED_NOTE = html`<p class="hints">
  La palabra de este reto es una forma de otra: un plural, un femenino, un verbo conjugado…
</p>`;

@customElement('adivina-screen')
export class AdivinaScreen extends PuzzleScreen {
  private readonly beatenTime = keepAsking(
    this,
    () => this.view.ending?.outcome === 'won',
    async (isWon) => (isWon ? askGame('adivina', 'beatenTime', this.session.id) : null),
  );

  protected heading() {
    const { length, hard } = this.view;
    return html`${length} letras
      <small>${occasionName(this.view, 'day')}${hard ? ' · difícil' : ''}</small>`;
  }

  protected override tools() {
    return html`${iconButton(Lightbulb, 'Pista', () => this.askForHint())}
    ${iconButton(ListChecks, 'Lo que ya sé', () => showKnowledge(this.view))}`;
  }

  protected ending() {
    return adivinaEnding(this.session, this.beatenTime.value);
  }

  protected override notes() {
    return [this.view.isInflected ? INFLECTED_NOTE : nothing, hintsLine(this.view)];
  }

  protected legend() {
    return html`<colour-legend></colour-legend>`;
  }

  private async askForHint(): Promise<void> {
    const kind = this.view.nextHint;
    if (kind && !(await this.confirm(hintOffer(kind, this.view)))) return;
    this.inOrder(() => this.act({ type: 'hint', ...(kind && { kind }) }));
    // Back to the row, or the Enter meant for it would press the bulb again.
    this.querySelector<HTMLElement>('letter-input')?.focus();
  }
}
