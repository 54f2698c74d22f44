import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft } from 'lucide';
import { request } from '../../platform/bridge';
import { keepAsking } from '../../platform/query';
import { button, tabs } from '../buttons';
import { openDialog } from '../dialog';
import { entryArticle, noEntry } from './entry-article';
import { LightElement } from '../light-element';

/** A word's entries, in each of its spellings. */
@customElement('word-lookup')
export class WordLookup extends LightElement {
  @property() word = '';
  @property({ attribute: false }) full = false;
  /** The links followed from the first word. */
  @state() private followed: string[] = [];
  @state() private spelling: string | null = null;

  private readonly answer = keepAsking(
    this,
    () => this.followed.at(-1) ?? this.word,
    async (word) => ({ word, spellings: await request('word:explain', word) }),
  );

  override render() {
    if (!this.answer.value) return nothing;
    const { word, spellings } = this.answer.value;
    const current = spellings.find((known) => known.word === this.spelling) ??
      spellings[0] ?? { word, entries: [], undefinedForms: [] };
    const names = Object.fromEntries(spellings.map((known) => [known.word, known.word]));
    const previous = [this.word, ...this.followed].at(-2);
    const back = () => this.show(this.followed.slice(0, -1));
    const follow = (next: string) => this.show([...this.followed, next]);
    const entries =
      current.entries.length > 0
        ? current.entries.map((entry, index) =>
            entryArticle(entry, { follow, full: this.full && index === 0 }),
          )
        : noEntry(current, { follow, full: this.full });
    return html`
      ${previous ? button(`Volver a «${previous}»`, back, { look: 'link', shape: ArrowLeft }) : nothing}
      ${spellings.length > 1 ? tabs('Formas de escribirla', names, current.word, (chosen) => this.show(this.followed, chosen)) : nothing}
      ${keyed(current.word, entries)}
    `;
  }

  private show(followed: string[], spelling: string | null = null): void {
    // The link that was followed is about to disappear.
    if (followed !== this.followed) this.closest('dialog')?.querySelector('h2')?.focus();
    this.followed = followed;
    this.spelling = spelling;
    this.full = false;
  }
}

/** Opens a word's entry, which needs no network. `full` asks for Wikcionario's as well. */
export function lookUp(word: string, { full = false } = {}): void {
  void openDialog(
    'Definición',
    () => html`<word-lookup class="stack" .word=${word} .full=${full}></word-lookup>`,
  );
}
