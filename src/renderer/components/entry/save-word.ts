import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Bookmark, BookmarkCheck } from 'lucide';
import { request } from '../../platform/bridge';
import { button, icon } from '../buttons';
import { MarkedWord } from './marked-word';

/** «Guardar» alone, where there is no room for all of a word's marks. */
@customElement('save-word')
export class SaveWord extends MarkedWord {
  override render() {
    const mine = this.mine.value;
    if (!mine) return nothing;
    return mine.due
      ? html`<span class="saved" tabindex="-1">${icon(BookmarkCheck)}En tu repaso</span>`
      : button('Guardar', () => this.save(mine.word), { look: 'link', shape: Bookmark });
  }

  private async save(word: string): Promise<void> {
    await request('learning:choose', { word, choice: 'saved' });
    await this.showChange('.saved');
  }
}
