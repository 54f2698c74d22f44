import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowLeft, RotateCw } from 'lucide';
import { LINKS, type Lookup } from '../../core/words/definition';
import type { Spelling } from '../../core/words/lexicon';
import { request } from '../app/bridge';
import { lookupFailureText } from '../text/problems';
import { articleBlock } from './article';
import { button, tabs } from './buttons';
import { openDialog } from './dialog';
import { entryBlock, externalLink } from './entry';
import { LightElement } from './light-element';

const HOPELESS = ['missing', 'too-large'];

@customElement('word-lookup')
export class WordLookup extends LightElement {
  @property() word = '';
  /** The dictionary forms followed from the first word. */
  @state() private followed: string[] = [];
  @state() private chosenSpelling: string | null = null;
  @state() private showCoarse = false;

  private readonly lookup = new Task(this, {
    args: () => [this.followed.at(-1) ?? this.word, this.chosenSpelling] as const,
    task: async ([word, chosen], { signal }) => {
      const all = await request('word:spellings', word);
      const current = all.find((spelling) => spelling.word === chosen) ?? all[0];
      if (!signal.aborted && current) this.known = { all, current };
      return request('word:look-up', current?.word ?? word);
    },
    onError: (error) => reportError(error),
  });

  @state() private known: { all: Spelling[]; current: Spelling } | null = null;

  override render() {
    if (!this.known) return nothing;
    const { all, current } = this.known;
    const { word, entries } = current;
    const names = Object.fromEntries(all.map((spelling) => [spelling.word, spelling.word]));
    const previous = [this.word, ...this.followed].at(-2);
    return html`
      ${
        previous
          ? button(`Volver a «${previous}»`, () => this.show(this.followed.slice(0, -1)), {
              look: 'link',
              shape: ArrowLeft,
            })
          : nothing
      }
      ${all.length > 1 ? tabs('Formas de escribirla', names, word, (chosen) => this.show(this.followed, chosen)) : nothing}
      ${entryBlock(word, entries.find((entry) => entry.word === word) ?? null)}
      ${entries
        .filter((entry) => entry.word !== word)
        .map(
          (entry) =>
            html`<p class="definition">
              Forma de ${button(entry.word, () => this.follow(entry.word), { look: 'link' })}:
              ${entry.definition}
            </p>`,
        )}
      <div class="online stack" aria-live="polite">
        ${this.lookup.render({
          pending: () => html`<p class="muted">Consultando Wikcionario…</p>`,
          complete: (lookup) => this.online(word, lookup),
        })}
      </div>
      <p class="fine-print">
        ${externalLink(LINKS.rae(word), `Buscar «${word}» en el diccionario de la RAE`)}
      </p>
    `;
  }

  private online(word: string, lookup: Lookup) {
    if ('article' in lookup) {
      return articleBlock(lookup.article, {
        showCoarse: this.showCoarse,
        onToggleCoarse: () => (this.showCoarse = !this.showCoarse),
        follow: (form) => this.follow(form),
      });
    }
    const retry = () => {
      this.keepFocusInDialog();
      return this.lookup.run();
    };
    return html`<p role="alert">${lookupFailureText(lookup.failure, word)}</p>
      ${HOPELESS.includes(lookup.failure.reason) ? nothing : button('Reintentar', retry, { shape: RotateCw })}`;
  }

  private follow(word: string): void {
    this.show([...this.followed, word]);
  }

  private show(followed: string[], spelling: string | null = null): void {
    if (followed !== this.followed) this.keepFocusInDialog();
    this.followed = followed;
    this.chosenSpelling = spelling;
    this.showCoarse = false;
  }

  /** For a button that is about to disappear. */
  private keepFocusInDialog(): void {
    this.closest('dialog')?.querySelector('h2')?.focus();
  }
}

/** The only way to the network: it runs when the player asks for a word. */
export function lookUp(word: string): void {
  void openDialog(
    'Definición',
    () => html`<word-lookup class="stack" .word=${word}></word-lookup>`,
  );
}
