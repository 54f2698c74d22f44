import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BookOpen, RotateCw } from 'lucide';
import { LINKS, type Lookup } from '../../../core/words/definition';
import { request } from '../../platform/bridge';
import { counted } from '../../text/format';
import { lookupFailureText } from '../../text/problems';
import { button } from '../buttons';
import { externalLink } from './entry-block';
import { LightElement } from '../light-element';
import type { Follow } from './linked-text';
import { articleBlock } from './wikcionario-article';

const HOPELESS = ['missing', 'too-large'];

/** Wikcionario's entry. This is the only way to the network, and it waits to be asked. */
@customElement('full-definition')
export class FullDefinition extends LightElement {
  @property() word = '';
  @property() label = 'Ver definición completa';
  @property({ attribute: false }) asked = false;
  @property({ attribute: false }) follow!: Follow;
  @state() private showCoarse = false;
  private retryAt = 0;
  private cancelTick?: () => void;

  private readonly lookup = new Task(this, {
    autoRun: false,
    task: async () => {
      const lookup = await request('word:look-up', this.word);
      const wait =
        'failure' in lookup && 'retryInSeconds' in lookup.failure
          ? lookup.failure.retryInSeconds
          : 0;
      this.retryAt = performance.now() + wait * 1000;
      return lookup;
    },
    onError: (error) => reportError(error),
  });

  protected override willUpdate(): void {
    if (this.asked && this.lookup.status === TaskStatus.INITIAL) void this.lookup.run();
  }

  override render() {
    const { word } = this;
    if (this.lookup.status === TaskStatus.INITIAL) {
      return button(this.label, () => this.ask(), { look: 'link', shape: BookOpen });
    }
    return html`<div class="online stack" tabindex="-1" role="group" aria-label="Wikcionario">
      <div class="stack" aria-live="polite">
        ${this.lookup.render({
          pending: () => html`<p class="muted">Consultando Wikcionario…</p>`,
          complete: (lookup) => this.answer(lookup),
        })}
      </div>
      <p class="fine-print">
        ${externalLink(LINKS.rae(word), `Buscar «${word}» en el diccionario de la RAE`)}
      </p>
    </div>`;
  }

  private answer(lookup: Lookup) {
    if ('article' in lookup) {
      return articleBlock(lookup.article, {
        showCoarse: this.showCoarse,
        onToggleCoarse: () => (this.showCoarse = !this.showCoarse),
        follow: this.follow,
      });
    }
    const { failure } = lookup;
    const leftMs = this.retryAt - performance.now();
    this.cancelTick?.();
    if (leftMs > 0) this.cancelTick = this.later((leftMs % 1000) + 1, () => this.requestUpdate());
    const wait =
      leftMs > 0
        ? `Espera ${counted(Math.ceil(leftMs / 1000), 'segundo')}.`
        : 'Ya puedes reintentarlo.';
    // Not live, or a screen reader would count aloud.
    const countdown = html`<span aria-live="off">${wait}</span>`;
    return html`<p role="alert">
        ${lookupFailureText(failure, this.word)}
        ${failure.reason === 'throttled' ? countdown : nothing}
      </p>
      ${HOPELESS.includes(failure.reason) ? nothing : button('Reintentar', () => this.ask(), { shape: RotateCw })}`;
  }

  /** The button that asks is about to disappear, so the focus goes to the answer. */
  private async ask(): Promise<void> {
    void this.lookup.run();
    await this.updateComplete;
    this.focusOn('.online');
  }
}
