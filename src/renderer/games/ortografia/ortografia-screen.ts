import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check } from 'lucide';
import type { Asked, Ortografia, View } from '../../../core/games/ortografia/types';
import { ANSWER_INPUT, answerField } from '../../components/asking/answer-field';
import { button, icon } from '../../components/buttons';
import { alertLine, form, submitButton } from '../../components/forms/fields';
import { announce, forgetAnnouncements } from '../../platform/announce';
import { playSound } from '../../platform/sound';
import type { Ending } from '../../play/ending';
import { playHost } from '../../play/play-host';
import { PlayScreen } from '../../play/play-screen';
import { turnEnding } from '../../play/turn-ending';
import { choices, context, maskedWord, missCard, pips, resultList } from './cards';
import { Dictation } from './dictation';
import './ortografia.css';
import { modeOf, placeOf, scoreOf, subjectOf } from './text';

const doneText = ({ word, wasCopied, wasRare }: NonNullable<View['done']>) =>
  wasRare ? `Vale, pero hoy se escribe «${word}»` : `${wasCopied ? 'Eso es:' : '¡Bien!'} «${word}»`;

@customElement('ortografia-screen')
export class OrtografiaScreen extends PlayScreen<Ortografia> {
  /** Handed in, since a shared page shows this screen too and has no routes. */
  @property({ attribute: false }) onward: Pick<Ending, 'playAgain' | 'extras'> | null = null;
  @state() private typed = '';
  private readonly dictation = new Dictation(this);
  /** The step whose question has been put, or null while none is on screen. */
  private putStep: number | null = null;

  protected readonly typist = null;

  protected override givingUpText(): string {
    return 'La ronda terminará aquí, y verás sus palabras.';
  }

  onRepeat(wasShown: boolean): void {
    if (wasShown) this.typed = '';
    this.focusOn(ANSWER_INPUT);
  }

  onVoiceFailure(): void {
    this.message = { text: 'La voz no responde: seguimos sin sonido.' };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.putStep = null;
  }

  protected heading() {
    const { view } = this;
    const place = view.current === null ? '' : ` · ${placeOf(view)}`;
    return html`${modeOf(view)}${place} <small><bdi>${subjectOf(view)}</bdi></small>`;
  }

  protected renderGame() {
    const { asked, miss, results, step } = this.view;
    const card = results
      ? resultList(results)
      : miss
        ? missCard(miss)
        : asked && this.question(asked);
    return html`<section
        class="centrepiece spelling-card panel"
        tabindex="0"
        aria-label=${results ? 'Palabras de la ronda' : miss ? 'Explicación' : 'Pregunta'}
      >
        ${pips(this.view)} ${keyed(step, html`<div class="spelling-body">${card}</div>`)}
      </section>
      ${results ? nothing : keyed(step, this.answering())}`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const step = this.isPlaying ? this.view.step : null;
    if (step === this.putStep) return;
    this.putStep = step;
    this.dictation.stop();
    if (step === null) return;
    this.querySelector('.spelling-card')?.scrollTo(0, 0);
    this.focusOn(ANSWER_INPUT);
    const dictated = this.view.asked?.dictated;
    if (dictated) void this.dictation.give(dictated);
  }

  protected onViewChange(before: View): number {
    const { step, done, miss } = this.view;
    if (step === before.step) return 0;
    this.typed = '';
    forgetAnnouncements();
    if (done) announce(doneText(done));
    if (!this.session.over) playSound(miss ? 'refused' : 'scored');
    return 0;
  }

  protected ending(): Ending {
    const { list, firsts } = this.view;
    const missed = firsts.filter((first) => first === false).length;
    const isPerfect = firsts.every(Boolean);
    const review = missed === 1 ? 'La que has fallado volverá' : 'Las que has fallado volverán';
    return {
      playAgain: () => undefined,
      ...(list ? turnEnding(list) : this.onward),
      title: isPerfect ? '¡Sin una falta!' : 'Ronda terminada',
      summary: `${scoreOf(this.view)} a la primera`,
      won: firsts.filter(Boolean).length * 2 > firsts.length,
      body:
        missed > 0 && playHost().lookUp
          ? html`<p>${review} en «Repasar», dentro de «Mis palabras».</p>`
          : nothing,
    };
  }

  private question(asked: Asked) {
    const { done } = this.view;
    return html`<p class="spelling-done" aria-hidden="true">
        ${done ? [icon(Check), doneText(done)] : nothing}
      </p>
      ${asked.isAgain ? html`<p class="muted">Otra oportunidad</p>` : nothing}
      ${
        asked.dictated
          ? this.dictation.render(asked)
          : html`<div id="spelling-prompt" class="stack">
              ${context(asked, maskedWord(asked))} ${choices(asked)}
            </div>`
      }`;
  }

  private answering() {
    const { asked } = this.view;
    const onInput = (typed: string) => {
      this.typed = typed;
      this.dictation.cover();
    };
    return form(
      () => this.submit(),
      html`<p id="spelling-copy">${asked ? nothing : 'Escríbela bien para seguir.'}</p>
        ${answerField(this.typed, onInput, 'spelling-prompt spelling-copy')}
        ${alertLine(this.message)}
        <div class="button-row">
          ${submitButton(asked ? 'Comprobar' : 'Seguir')}
          ${asked ? button('No lo sé', () => this.send({ type: 'pass' })) : nothing}
        </div>`,
    );
  }

  private submit(): void {
    const { typed } = this;
    if (!typed.trim() && this.view.asked?.dictated) this.dictation.repeat();
    else this.send({ type: 'write', typed });
  }

  /** A second Enter is meant for the same word, and must not answer the next one. */
  private send(action: Ortografia['action']): void {
    const { step } = this.view;
    this.inTurn(async () => {
      if (step === this.view.step && !(await this.act(action))) this.focusOn(ANSWER_INPUT);
    });
  }
}
