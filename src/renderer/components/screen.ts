import { html, nothing, type TemplateResult } from 'lit';
import { ArrowLeft } from 'lucide';
import { goBack } from '../platform/navigation';
import { iconButton } from './buttons';
import { isDialogOpen } from './dialog';
import { LightElement } from './light-element';

export class Screen extends LightElement {
  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('screen');
    // A screen that was kept aside may come back to other settings.
    this.requestUpdate();
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || isDialogOpen()) return;
      event.preventDefault();
      this.onEscape();
    };
    addEventListener('keydown', onKey, { signal: this.connection });
  }

  protected onEscape(): void {
    goBack();
  }

  /** Focus starts on the heading: a screen reader names the screen, and a stray Enter does nothing. */
  protected override firstUpdated(): void {
    this.focusOn('h1');
  }
}

export function topBar(
  title: unknown,
  tools: unknown = nothing,
  onBack: () => unknown = goBack,
): TemplateResult {
  return html`<header class="top-bar">
    ${iconButton(ArrowLeft, 'Volver', onBack)}
    <h1 tabindex="-1">${title}</h1>
    ${tools}
  </header>`;
}
