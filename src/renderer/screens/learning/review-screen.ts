import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Lightbulb } from 'lucide';
import { plainText } from '../../../core/asking/text';
import type { Source } from '../../../core/learning/sitting';
import type { ReviewAction, ReviewView, StepView, TypeView } from '../../../core/learning/views';
import { ANSWER_INPUT, answerField } from '../../components/asking/answer-field';
import { button } from '../../components/buttons';
import { isDialogOpen } from '../../components/dialog';
import { MARKED } from '../../components/entry/marked-word';
import { alertLine, form, submitButton, type Message } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { announce, forgetAnnouncements } from '../../platform/announce';
import { request } from '../../platform/bridge';
import { handOver } from '../../platform/late-input';
import { playSound } from '../../platform/sound';
import { anotherTryText } from '../../text/asking';
import './learning.css';
import './new-words.css';
import { choiceCard, shownWord } from './lesson-cards';
import { questionCard, startText } from './question-card';
import { sittingSummary } from './sitting-summary';
import { verdictCard } from './verdict-card';

const stepOf = (view: ReviewView | null) => (view && 'step' in view ? view.step : null);
const verdictOf = (step: StepView | null) => (step && 'verdict' in step ? step.verdict : null);

function isFlawless(step: StepView): boolean {
  const verdict = verdictOf(step);
  if (!verdict) return false;
  return 'picked' in verdict ? verdict.picked === verdict.answer : verdict.grade === 'right';
}

@customElement('review-screen')
export class ReviewScreen extends Screen {
  @property({ attribute: false }) source: Source = { type: 'due' };
  @state() private view: ReviewView | null = null;
  @state() private message: Message | null = null;
  @state() private typed = '';
  private isBusy = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { connection: signal } = this;
    addEventListener(MARKED, () => void this.refresh(), { signal });
    addEventListener('keydown', (event) => this.chooseByKey(event), { signal });
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    void this.start(this.source, false);
  }

  override render() {
    const { view } = this;
    const isLesson = (view ?? this).source.type === 'new';
    const name = view?.name ? html` <small><bdi>${view.name}</bdi></small>` : nothing;
    const title = html`${isLesson ? 'Palabras nuevas' : 'Repasar'}${name}`;
    if (!view) return topBar(title);
    if ('summary' in view) {
      return html`${topBar(title)}
        <div class="columns">${sittingSummary(view, (source) => this.start(source, true))}</div>`;
    }
    const { turn, place, total, progress } = view.step;
    // New elements for each step, or undoing would bring back an earlier answer.
    return html`${topBar(title, html`<p class="place">${place} de ${total}</p>`)}
      <progress aria-label="Avance" value=${progress}></progress>
      <div class="columns">${keyed(turn, this.step(view.step))}</div>`;
  }

  private step(step: StepView) {
    const next = html`<button
      type="button"
      class="button primary"
      aria-describedby="verdict"
      @click=${() => this.act({ type: 'next' })}
    >
      Siguiente
    </button>`;
    if (step.task === 'show') return shownWord(step, next, () => this.act({ type: 'known' }));
    if (step.task === 'choose')
      return choiceCard(step, (text) => this.act({ type: 'answer', text }), next);
    if (!step.verdict) return this.asking(step);
    const retyping = () => this.answerForm('verdict', 'Escríbela bien para seguir.');
    return verdictCard(step.verdict, step.verdict.mustRetype ? retyping() : next);
  }

  private asking(question: TypeView) {
    const hint = () => {
      if (question.hasHint) void this.act({ type: 'hint' });
      else this.tell('No quedan más pistas.');
    };
    const ways = html`<div class="button-row">
      ${button('Pista', hint, { shape: Lightbulb })}
      ${button('No me acuerdo', () => this.act({ type: 'giveUp' }))}
    </div>`;
    return html`${questionCard(question, this.typed)}
    ${this.answerForm('question', 'Escribe tu respuesta o pulsa «No me acuerdo».', ways)}`;
  }

  private answerForm(describedBy: string, ifEmpty: string, more: unknown = nothing) {
    const submit = () => {
      if (plainText(this.typed)) void this.act({ type: 'answer', text: this.typed });
      else this.tell(ifEmpty);
    };
    return form(
      submit,
      html`${answerField(this.typed, (typed) => (this.typed = typed), describedBy)}
      ${alertLine(this.message)} ${submitButton('Comprobar')} ${more}`,
    );
  }

  private chooseByKey({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    const step = stepOf(this.view);
    if (step?.task !== 'choose' || step.verdict || isDialogOpen()) return;
    const text = step.choices[Number(key) - 1];
    if (text && !(ctrlKey || metaKey || altKey || repeat)) void this.act({ type: 'answer', text });
  }

  private tell(text: string): void {
    this.message = { text };
    this.focusOn(ANSWER_INPUT);
  }

  private async start(source: Source, goesOn: boolean): Promise<void> {
    await this.show(await request('review:start', { source, goesOn }));
  }

  /** A mark on the entry may have taken the word out of the sitting. */
  private async refresh(): Promise<void> {
    const turn = stepOf(this.view)?.turn ?? 0;
    const view = await request('review:act', { turn, action: { type: 'look' } });
    if ((stepOf(view)?.turn ?? 0) === turn) this.view = view;
    else await this.show(view);
  }

  /** One at a time: an Enter pressed twice must not spend the second try. */
  private async act(action: ReviewAction): Promise<void> {
    const step = stepOf(this.view);
    if (this.isBusy || !step) return;
    this.isBusy = true;
    try {
      await this.show(await request('review:act', { turn: step.turn, action }), action);
    } finally {
      this.isBusy = false;
    }
  }

  private async show(view: ReviewView, after?: ReviewAction): Promise<void> {
    const [before, step] = [stepOf(this.view), stepOf(view)];
    this.view = view;
    this.message = null;
    if (after?.type !== 'hint') this.typed = '';
    if (step && after && step.turn === before?.turn) this.react(step, before, after);
    else forgetAnnouncements();
    await this.updateComplete;
    this.focusOn(
      step ? `${ANSWER_INPUT}, .choosing, .primary[aria-describedby=verdict]` : '.verdict',
    );
    // A second Enter must not skip a correction or the summary.
    const isCorrection = step && verdictOf(step) && !isFlawless(step);
    if (!step || (isCorrection && !this.querySelector(ANSWER_INPUT))) handOver(this);
  }

  private react(step: StepView, before: StepView, { type }: ReviewAction): void {
    const verdict = verdictOf(step);
    if (verdict) {
      const isMiss = 'picked' in verdict ? !isFlawless(step) : verdict.grade === 'wrong';
      playSound(isMiss || verdictOf(before) ? 'refused' : 'scored');
    }
    if (step.task !== 'type') return;
    const { otherWord, slots } = step;
    if (verdictOf(before)) {
      this.message = { text: `Todavía no. Se escribe «${step.verdict?.judgement?.target ?? ''}».` };
    } else if (type === 'hint') {
      announce(startText(slots));
    } else if (otherWord) {
      const text = `${anotherTryText(otherWord) ?? ''} ${startText(slots)} Tienes otro intento.`;
      this.message = { text };
    }
  }
}
