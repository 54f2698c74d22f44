import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Lightbulb } from 'lucide';
import type { ReviewAction } from '../../../core/learning/attempt';
import { keyOf } from '../../../core/learning/key';
import type { WordBatch } from '../../../core/learning/answers-and-marks';
import type { QuestionView, ReviewView } from '../../../core/learning/views';
import { announce, forgetAnnouncements } from '../../platform/announce';
import { request } from '../../platform/bridge';
import { handOver } from '../../platform/late-input';
import { playSound } from '../../platform/sound';
import { button } from '../../components/buttons';
import { alertLine, form, submitButton, type Message } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { quoted } from '../../text/format';
import { answerField } from '../../components/asking/answer-field';
import './learning.css';
import { questionCard, startText } from './question-card';
import { sittingSummary } from './sitting-summary';
import { verdictCard } from './verdict-card';

@customElement('review-screen')
export class ReviewScreen extends Screen {
  @property({ attribute: false }) batch: WordBatch | null = null;
  @state() private view: ReviewView | null = null;
  @state() private message: Message | null = null;
  @state() private typed = '';
  private isBusy = false;

  protected override firstUpdated(): void {
    super.firstUpdated();
    void this.start();
  }

  override render() {
    const { view, batch } = this;
    const title = html`Repasar${batch ? html` <small>${batch.name}</small>` : nothing}`;
    if (!view) return topBar(title);
    if ('summary' in view) {
      return html`${topBar(title)}
        <div class="columns">${sittingSummary(view.summary, () => this.start())}</div>`;
    }
    const { turn, done, total, verdict } = view.question;
    const place = verdict && verdict.grade !== 'wrong' ? done : done + 1;
    const next = html`<button
      type="button"
      class="button primary"
      aria-describedby="verdict"
      @click=${() => this.act(turn, { type: 'next' })}
    >
      Siguiente
    </button>`;
    // A new field for each question, or undoing would bring back an earlier answer.
    return html`${topBar(title, html`<p class="place">${place} de ${total}</p>`)}
      <progress aria-label="Palabras repasadas" max=${total} value=${done}></progress>
      <div class="columns">
        ${verdict ? verdictCard(verdict, next) : keyed(turn, this.asking(view.question))}
      </div>`;
  }

  private asking(question: QuestionView) {
    const { turn, hasHint } = question;
    const submit = () => {
      const text = this.typed;
      if (keyOf(text)) void this.act(turn, { type: 'answer', text });
      else this.tell('Escribe tu respuesta o pulsa «No me acuerdo».');
    };
    const hint = () => {
      if (hasHint) void this.act(turn, { type: 'hint' });
      else this.tell('No quedan más pistas.');
    };
    return html`${questionCard(question, this.typed)}
    ${form(
      submit,
      html`${answerField(this.typed, (typed) => (this.typed = typed), 'question')}
        ${alertLine(this.message)} ${submitButton('Comprobar')}
        <div class="button-row">
          ${button('Pista', hint, { shape: Lightbulb })}
          ${button('No me acuerdo', () => this.act(turn, { type: 'giveUp' }))}
        </div>`,
    )}`;
  }

  private tell(text: string): void {
    this.message = { text };
    this.focusOn('.answer input');
  }

  private async start(): Promise<void> {
    await this.show(await request('review:start', this.batch));
  }

  /** One at a time: an Enter pressed twice must not spend the second try. */
  private async act(turn: number, action: ReviewAction): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await this.show(await request('review:act', { turn, action }), action);
    } finally {
      this.isBusy = false;
    }
  }

  private async show(view: ReviewView, after?: ReviewAction): Promise<void> {
    const question = 'question' in view ? view.question : null;
    this.view = view;
    this.message = null;
    if (after?.type !== 'hint') this.typed = '';
    if (!after || after.type === 'next') forgetAnnouncements();
    else if (question) this.react(question, after);
    await this.updateComplete;
    this.focusOn(question ? '.answer input, [aria-describedby=verdict]' : '.verdict');
    // A second Enter must not skip a correction or the summary.
    if (!question || (question.verdict && question.verdict.grade !== 'right')) handOver(this);
  }

  private react({ verdict, otherWord, slots }: QuestionView, { type }: ReviewAction): void {
    if (verdict) playSound(verdict.grade === 'wrong' ? 'refused' : 'scored');
    else if (type === 'hint') announce(startText(slots));
    else if (otherWord) {
      const text = `${quoted(otherWord)} existe, pero buscamos otra palabra. ${startText(slots)} Tienes otro intento.`;
      this.message = { text };
    }
  }
}
