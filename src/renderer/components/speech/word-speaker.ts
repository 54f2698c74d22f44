import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MessageSquareQuote, Snail, Volume2 } from 'lucide';
import { currentVoice, hush, say } from '../../platform/speech/speech';
import { iconButton } from '../buttons';
import { LightElement } from '../light-element';
import './word-speaker.css';

export const VOICE_FAILED = 'La voz no responde. Revísala en «Ajustes».';

/** Says a word, or its example, and then either of them slowly. With no voice it is empty. */
@customElement('word-speaker')
export class WordSpeaker extends LightElement {
  @property() word = '';
  @property({ attribute: false }) example: string | null = null;
  @state() private hasFailed = false;
  private saidLast: string | null = null;
  private sayings = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('voices-change', () => this.requestUpdate(), { signal: this.connection });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.sayings > 0) hush();
  }

  override render() {
    const { word, example } = this;
    if (!currentVoice()) return nothing;
    const again = () => this.say(example && this.saidLast === example ? example : word, true);
    return html`${iconButton(Volume2, `Escuchar «${word}»`, () => this.say(word))}
    ${example ? iconButton(MessageSquareQuote, 'Escuchar el ejemplo', () => this.say(example)) : nothing}
    ${iconButton(Snail, 'Escuchar despacio', again)}
    ${this.hasFailed ? html`<small role="alert">${VOICE_FAILED}</small>` : nothing}`;
  }

  private async say(text: string, isSlow = false): Promise<void> {
    this.saidLast = text;
    this.sayings++;
    this.hasFailed = !(await say([text], { isSlow }));
    this.sayings--;
  }
}

export const speaker = (word: string, example: string | null = null): TemplateResult =>
  html`<word-speaker .word=${word} .example=${example}></word-speaker>`;
