import { property } from 'lit/decorators.js';
import { query } from '../../platform/query';
import { LightElement } from '../light-element';

/** Fired on the window when a word has been marked. */
export const MARKED = 'word-marked';

/** Shows how a word stands in the player's review, wherever it was last marked. */
export class MarkedWord extends LightElement {
  @property() word = '';
  protected readonly mine = query(this, 'learning:word', () => this.word);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener(MARKED, () => void this.mine.run(), { signal: this.connection });
  }

  /** The button that had the focus is gone by then. */
  protected async showChange(focused: string): Promise<void> {
    dispatchEvent(new Event(MARKED));
    await this.mine.taskComplete;
    await this.updateComplete;
    this.focusOn(focused);
  }
}
