import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check, SkipForward, X } from 'lucide';
import { GAP } from '../../../core/asking/gaps';
import { isRight } from '../../../core/games/rueda/ring';
import type { Rueda, RingView } from '../../../core/games/rueda/types';
import { ANSWER_INPUT, answerField } from '../../components/asking/answer-field';
import { gappedText } from '../../components/asking/gapped-text';
import { button, icon } from '../../components/buttons';
import { alertLine, form, submitButton } from '../../components/forms/fields';
import { announce } from '../../platform/announce';
import { playSound } from '../../platform/sound';
import { PlayScreen } from '../../play/play-screen';
import { stage } from '../../play/stage';
import './rueda.css';
import { rings } from './ring-view';
import { kindText, leadText, NAME, resultText, shapeText, verdictText } from './text';

/** Long enough to see the last letter take its colour. */
const LAST_LETTER_MS = 700;

/** The ring and its question, in the app or on a shared page. */
export abstract class RingScreen extends PlayScreen<Rueda> {
  @state() private typed = '';

  protected readonly typist = null;

  protected override givingUpText(): string {
    const end = this.view.isContested ? 'sin ganador' : 'con los aciertos que hay ahora';
    return `La partida terminará ${end}, y verás todas las palabras.`;
  }

  protected override get turn(): unknown {
    return this.view.turn;
  }

  protected heading() {
    return html`${NAME} <small><bdi>${kindText(this.view)}</bdi></small>`;
  }

  protected renderGame() {
    return html`${stage(rings(this.view))} ${this.isEndingShown ? nothing : this.question()}`;
  }

  protected onViewChange(before: RingView): number {
    const { step, last, clue, turn, sides } = this.view;
    if (step === before.step) return 0;
    const isNewTurn = turn !== before.turn;
    if (isNewTurn) this.typed = '';
    if (last) playSound(isRight(last.answer) ? 'scored' : 'refused');
    const said = [
      last && verdictText(last),
      isNewTurn && `Turno de ${sides[turn]?.name ?? ''}.`,
      clue && `${leadText(clue)}. ${shapeText(clue)}. ${clue.text.replaceAll(GAP, 'hueco')}`,
    ];
    announce(said.filter(Boolean).join(' '));
    return last ? LAST_LETTER_MS : 0;
  }

  private question() {
    const { clue, last, step, turn, sides } = this.view;
    const name = sides[turn]?.name;
    const verdict =
      last &&
      html`<p class="ring-verdict ${isRight(last.answer) ? 'right' : ''}">
        ${icon(isRight(last.answer) ? Check : X)}<span>${verdictText(last)}</span>
      </p>`;
    const prompt =
      clue &&
      html`${
          name
            ? html`<p class="whose">
                <b>Turno de <bdi>${name}</bdi></b> <span>${resultText(this.view)}</span>
              </p>`
            : nothing
        }
        <h2>${leadText(clue)} <small>${shapeText(clue)}</small></h2>
        <p class="ring-definition">${gappedText(clue.text)}</p>`;
    const controls = html`${answerField(this.typed, (typed) => (this.typed = typed), 'ring-clue')}
      <div class="button-row">
        ${button('Paso', () => this.send({ type: 'pass', step }), { shape: SkipForward })}
        ${submitButton('Responder')}
      </div>`;
    return html`<div class="ring-news">
        ${this.message ? nothing : keyed(step, verdict)} ${alertLine(this.message)}
      </div>
      <section id="ring-clue" class="panel" aria-label="Definición" tabindex="0">${prompt}</section>
      ${form(() => this.send({ type: 'answer', text: this.typed, step }), controls)}`;
  }

  /** The field is emptied at once, so that the next word's first letters are not lost with it. */
  private send(action: Rueda['action']): void {
    const { typed } = this;
    this.typed = '';
    this.focusOn(ANSWER_INPUT);
    this.inTurn(async () => {
      if (await this.act(action)) return;
      if (action.step === this.view.step) this.typed ||= typed;
    });
  }
}
