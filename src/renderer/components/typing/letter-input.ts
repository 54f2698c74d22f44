import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { composed, isMarkKey, readLetters, standIn } from '../../../core/typing/spanish-keys';
import { typingProblemText } from '../../text/typing';
import { isDialogOpen } from '../dialog';
import { editFor, isShortcut } from './key-meaning';
import { LightElement } from '../light-element';
import { PressAndHold } from './press-and-hold';
import type { Typist } from './typist';

/** Its own keyboard would cover the game's. */
const IS_TOUCH_SCREEN = matchMedia('(pointer: coarse)').matches;

/** Turns the real keyboard into moves. It keeps a hidden field focused, or dead keys would be lost. */
@customElement('letter-input')
export class LetterInput extends LightElement {
  @property({ attribute: false }) typist!: Typist;
  @property() label = '';
  private readonly hold = new PressAndHold(() => this.takeField());
  /** A sign that waits to mark the next letter. */
  private mark = '';
  private isShortcutDown = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: this.connection };
    addEventListener('keydown', (event) => this.onKeyDown(event), options);
    addEventListener('keyup', (event) => this.onKeyUp(event), options);
    addEventListener('paste', (event) => this.onPaste(event), options);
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
    // Said once: it is neither kept up to date, which would be read out too, nor left to go stale.
    const parts = [document.querySelector('h1')?.innerText, this.typist.situation?.()];
    const field = this.querySelector('input');
    field?.setAttribute('aria-description', parts.join('. '));
    field?.addEventListener('blur', () => field.removeAttribute('aria-description'));
    this.focus();
  }

  override render() {
    return html`<input
      class="visually-hidden"
      type="text"
      autocomplete="off"
      autocapitalize="off"
      inputmode=${IS_TOUCH_SCREEN ? 'none' : nothing}
      aria-label=${this.label}
      @beforeinput=${this.onBeforeInput}
      @input=${this.onInput}
      @compositionend=${this.onInput}
    />`;
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    this.isShortcutDown = isShortcut(event);
    if (isDialogOpen() || event.isComposing) return;
    if (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) return;
    const edit = editFor(event);
    if (this.isShortcutDown && !edit) return;
    if (key === 'Dead' || key === 'Process' || this.hold.keyDown(event)) {
      this.focus();
      return;
    }

    if (edit) this.typist.edit(edit);
    else if (key === 'Enter') this.typist.submit();
    else if (key.length === 1) this.deliver(key);
    else return;
    if (edit || key === 'Enter') this.mark = '';
    event.preventDefault();
    this.focus();
  }

  private onKeyUp(event: KeyboardEvent): void {
    this.isShortcutDown = false;
    this.hold.keyUp(event);
  }

  /** Some shortcuts, such as Super+K, also write their letter. Cancelling the key would cancel the shortcut. */
  private onBeforeInput(event: InputEvent): void {
    if (this.isShortcutDown) event.preventDefault();
  }

  /** It never reaches the field, where a huge text takes seconds to lay out. */
  private onPaste(event: ClipboardEvent): void {
    if (isDialogOpen()) return;
    event.preventDefault();
    this.write(event.clipboardData?.getData('text/plain') ?? '');
  }

  private onInput(event: InputEvent | CompositionEvent): void {
    if ('isComposing' in event && event.isComposing) return;
    this.hold.input((event.target as HTMLInputElement).value);
  }

  private takeField(): void {
    const field = this.querySelector('input');
    if (!field?.value) return;
    const text = field.value;
    field.value = '';
    this.deliver(text);
  }

  private deliver(key: string): void {
    const { mark } = this;
    this.mark = isMarkKey(key) ? key : '';
    if (key === '?' || key === '¿') this.typist.recap();
    else if (!this.mark) this.write(composed(mark, key) ?? standIn(key));
  }

  private write(text: string): void {
    const read = readLetters(text);
    if ('letters' in read) this.typist.type(read.letters);
    else this.typist.explain(typingProblemText(read));
  }
}
