import { LitElement } from 'lit';

/** Renders into the page itself, so that one style sheet and plain ARIA references serve all. */
export class LightElement extends LitElement {
  private disconnection = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get connection(): AbortSignal {
    return this.disconnection.signal;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.disconnection.abort();
    this.disconnection = new AbortController();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Runs after a delay, unless the element has left the page. Returns a way to cancel. */
  protected later(ms: number, call: () => void): () => void {
    const { connection } = this;
    const timer = setTimeout(() => {
      if (!connection.aborted) call();
    }, ms);
    return () => clearTimeout(timer);
  }

  protected focusOn(selector: string): void {
    this.querySelector<HTMLElement>(selector)?.focus();
  }
}
