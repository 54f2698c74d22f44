import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isDialogOpen } from './dialog';
import { LightElement } from './light-element';

export interface Typist {
  /** Whatever was typed, composed or pasted: not only letters, and maybe several. */
  type(text: string): void;
  erase(key: 'Backspace' | 'ArrowLeft'): void;
  submit(): void;
  /** The player typed a question mark, to hear how the game stands. */
  recap(): void;
}

/** Turns the real keyboard into moves. It keeps a hidden field focused, or dead keys would be lost. */
@customElement('letter-input')
export class LetterInput extends LightElement {
  @property({ attribute: false }) typist!: Typist;
  @property() label = '';

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: this.connection };
    addEventListener('keydown', (event) => this.onKey(event), options);
    // A click on a key or a tool must not take the focus, or Enter would press it again.
    addEventListener(
      'mousedown',
      (event) => {
        if (isDialogOpen()) return;
        event.preventDefault();
        this.focus();
      },
      options,
    );
  }

  override focus(): void {
    this.querySelector('input')?.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    this.focus();
  }

  override render() {
    return html`<input
      class="visually-hidden"
      type="text"
      autocomplete="off"
      autocapitalize="off"
      aria-label=${this.label}
      @input=${this.onInput}
      @compositionend=${this.onInput}
    />`;
  }

  private onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (isDialogOpen() || event.isComposing || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) return;
    if (key === 'Dead' || key === 'Process') {
      this.focus();
      return;
    }

    if (key === 'Enter') this.typist.submit();
    else if (key === 'Backspace' || key === 'ArrowLeft') this.typist.erase(key);
    else if (key.length === 1) this.deliver(key);
    else return;
    event.preventDefault();
    this.focus();
  }

  private onInput(event: InputEvent | CompositionEvent): void {
    if ('isComposing' in event && event.isComposing) return;
    const field = event.target as HTMLInputElement;
    const text = field.value;
    field.value = '';
    if (text) this.deliver(text);
  }

  private deliver(text: string): void {
    if (text === '?' || text === '¿') this.typist.recap();
    else this.typist.type(text);
  }
}
