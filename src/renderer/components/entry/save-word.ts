import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bookmark, BookmarkCheck } from 'lucide';
import { request } from '../../platform/bridge';
import { query } from '../../platform/query';
import { button, icon } from '../buttons';
import { LightElement } from '../light-element';
import { MARKED } from './word-marks';

/** «Guardar» alone, where there is no room for all of a word's marks. */
@customElement('save-word')
export class SaveWord extends LightElement {
  @property() word = '';
  private readonly mine = query(this, 'learning:word', () => this.word);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener(MARKED, () => void this.mine.run(), { signal: this.connection });
  }

  override render() {
    const mine = this.mine.value;
    if (!mine) return nothing;
    return mine.due
      ? html`<span class="saved" tabindex="-1">${icon(BookmarkCheck)}En tu repaso</span>`
      : button('Guardar', () => this.save(mine.word), { look: 'link', shape: Bookmark });
  }

  private async save(word: string): Promise<void> {
    await request('learning:choose', { word, choice: 'saved' });
    dispatchEvent(new Event(MARKED));
    await this.mine.taskComplete;
    await this.updateComplete;
    this.focusOn('.saved');
  }
}
